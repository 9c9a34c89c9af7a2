import{s as o,t as r,u as m}from"/assets/room.chunk-BHQKM5ZY.js";import"/assets/room.chunk-DHXBLH55.js";import"/assets/room.chunk-62ZN36XK.js";export{o as RoomPage,r as Sheets,m as ready};
