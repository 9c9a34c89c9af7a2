export { expect } from "@playwright/test";
export type { Box, BoxOptions } from "./box";
export { decodeQr, expectAccessible, readQr } from "./checks";
export { boxHost, chromiumOptions } from "./chromium";
export { centreOf, inRealTime, tapQuickly, tapTwice, unhurried } from "./fingers";
export { phoneSizes, test } from "./fixtures";
export {
  allPlaced,
  baghWins,
  bakriPasses,
  bakriWins,
  playMoves,
  quietMoves,
  repeating,
  seat,
  startGame,
} from "./games";
export type { Player } from "./player";
export { allowProblems } from "./problems";
