import"/assets/room.chunk-BPEE2QGB.js";
