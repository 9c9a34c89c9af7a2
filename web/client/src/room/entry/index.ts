// The first screen. Someone who is in the room already plays without it.
import { loadStrings } from "../../i18n";
import { loadStyle } from "../../lib/style";
import css from "../style/people.css?url";

export { Entrance } from "./Entrance";

export const ready = () => Promise.all([loadStrings("people"), loadStyle(css)]);
