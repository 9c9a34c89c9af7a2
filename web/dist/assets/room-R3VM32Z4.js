import"/assets/room.chunk-L4DR3R6L.js";
