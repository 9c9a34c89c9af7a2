// Teams and the cup. The room page loads this when the host looks for them, or once one begins.
import { loadStrings } from "../../i18n";
import { loadStyle } from "../../lib/style";
import css from "./formats.css?url";

export { HowWePlay } from "./HowWePlay";
export { Lineup } from "./Lineup";
export { shape } from "./shape";

export const ready = () => Promise.all([loadStrings("formats"), loadStyle(css)]);
