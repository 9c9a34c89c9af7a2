import"/assets/room.chunk-BDOF55DE.js";
