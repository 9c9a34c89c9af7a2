var e=o=>Math.floor(o/2)+1;export{e as a};
