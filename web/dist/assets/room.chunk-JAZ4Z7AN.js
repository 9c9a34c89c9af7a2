var o="/assets/rangoli-96240d77.svg";var t="/assets/crown-ffcd7e31.svg";var a=e=>Math.floor(e/2)+1;export{o as a,t as b,a as c};
