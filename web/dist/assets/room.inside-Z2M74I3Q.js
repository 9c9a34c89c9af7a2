import{s as o,t as r,u as m}from"/assets/room.chunk-454DKTZG.js";import"/assets/room.chunk-JLPP3EMI.js";import"/assets/room.chunk-DNBGJ7Y4.js";export{o as RoomPage,r as Sheets,m as ready};
