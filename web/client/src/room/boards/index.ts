// The lists of boards and of games that were put away. The room page loads this when someone asks for one.
import { loadStrings } from "../../i18n";
import { loadStyle } from "../../lib/style";
import css from "./boards.css?url";

export { BoardList } from "./BoardList";
export { KeptList } from "./KeptList";

export const ready = () => Promise.all([loadStrings("boards"), loadStyle(css)]);
