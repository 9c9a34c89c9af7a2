// The ladder of computer opponents. The room page loads this to choose one, or to show a game against one.
import { loadStrings } from "../../i18n";
import { loadStyle } from "../../lib/style";
import css from "./ladder.css?url";

export { ComputerTools, PlayOn } from "./ComputerTools";
export { Picker } from "./Picker";
export { Retry } from "./Retry";
export { ForStar, Opponent, StarWon } from "./Stars";

export const ready = () => Promise.all([loadStrings("ladder"), loadStyle(css)]);
