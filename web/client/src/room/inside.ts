// The room itself. A newcomer loads it once they have said who they are.
import { loadStrings } from "../i18n";

export { RoomPage } from "./page/RoomPage";
export { Sheets } from "./sheets/Sheets";

export const ready = () => loadStrings("board");
