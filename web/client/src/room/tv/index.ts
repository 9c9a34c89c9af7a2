// The host's controls for the TV, and the lesson that the host shows the room. The room page loads this when either comes up.
import { loadStrings } from "../../i18n";
import { loadStyle } from "../../lib/style";
import css from "./tv.css?url";

export { Controls } from "./Controls";
export { OpenSlides, Slides } from "./Slides";

export const ready = () => Promise.all([loadStrings("lesson", "steer"), loadStyle(css)]);
