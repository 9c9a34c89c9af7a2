import"/assets/room.chunk-62ZN36XK.js";
