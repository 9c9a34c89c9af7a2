import{t as o,u as r,v as m}from"/assets/room.chunk-D7GWY3YE.js";import"/assets/room.chunk-FTFLIG4O.js";import"/assets/room.chunk-L4DR3R6L.js";export{o as RoomPage,r as Sheets,m as ready};
