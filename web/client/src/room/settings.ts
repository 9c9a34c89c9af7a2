import { remembered } from "../lib/memory";

/** This phone's own choices. */
export const settings = {
  helper: remembered("helper", false),
  confirmMoves: remembered("confirmMoves", false),
  toldAboutLock: remembered("toldAboutLock", false),
  /** The boot in which it was told that the box's memory had been damaged. */
  toldAboutRecovery: remembered("toldAboutRecovery", ""),
};
