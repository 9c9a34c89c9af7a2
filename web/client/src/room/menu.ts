// The menu, and the sheets that choose a game or a room. The room page loads this when someone opens one.
import { loadStrings } from "../i18n";
import { loadStyle } from "../lib/style";
import css from "./boards/boards.css?url";

export { BoardList } from "./boards/BoardList";
export { KeptList } from "./boards/KeptList";
export { Menu } from "./sheets/Menu";
export { Rooms } from "./sheets/Rooms";

export const ready = () => Promise.all([loadStrings("menu"), loadStyle(css)]);
