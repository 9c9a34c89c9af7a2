// A fair game for a child, right guesses and the end of an evening. The room page loads this when one comes up.
import { loadStrings } from "../i18n";
import { loadStyle } from "../lib/style";
import css from "./evening.css?url";

export { Closing } from "./Closing";
export { GiveHeadStart, NextHeadStart, Steps } from "./HeadStart";
export { LittleSwitch } from "./LittleSwitch";
export { Moments } from "./Moments";
export { Remarks } from "./Remarks";

export const ready = () => Promise.all([loadStrings("evening"), loadStyle(css)]);
