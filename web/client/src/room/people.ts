// The entrance and the sheets about people. Someone who is in the room already plays without them.
import { loadStrings } from "../i18n";
import { loadStyle } from "../lib/style";
import css from "./style/people.css?url";

export { Entrance } from "./entry/Entrance";
export { Guest } from "./sheets/Guest";
export { HandOver } from "./sheets/HandOver";
export { Host } from "./sheets/Host";
export { Invite } from "./sheets/Invite";
export { Merge } from "./sheets/Merge";
export { People } from "./sheets/People";
export { Person } from "./sheets/Person";
export { Rename } from "./sheets/Rename";

export const ready = () => Promise.all([loadStrings("people"), loadStyle(css)]);
