import"/assets/room.chunk-W3PGVSLS.js";
