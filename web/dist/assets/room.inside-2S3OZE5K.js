import{s as o,t as r,u as m}from"/assets/room.chunk-DGEQDLFC.js";import"/assets/room.chunk-M75MAPCK.js";import"/assets/room.chunk-BPEE2QGB.js";export{o as RoomPage,r as Sheets,m as ready};
