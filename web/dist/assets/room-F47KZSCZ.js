import"/assets/room.chunk-XLWV3OT6.js";
