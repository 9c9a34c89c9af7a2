import{t as o,u as r,v as m}from"/assets/room.chunk-33SWDY62.js";import"/assets/room.chunk-6OH4EXR3.js";import"/assets/room.chunk-W3PGVSLS.js";export{o as RoomPage,r as Sheets,m as ready};
