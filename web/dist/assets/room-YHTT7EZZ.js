import"/assets/room.chunk-DNBGJ7Y4.js";
