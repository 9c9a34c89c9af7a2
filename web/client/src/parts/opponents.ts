import bold from "@art/opponents/bold.svg";
import gentle from "@art/opponents/gentle.svg";
import hasty from "@art/opponents/hasty.svg";
import middle from "@art/opponents/middle.svg";
import patient from "@art/opponents/patient.svg";
import shy from "@art/opponents/shy.svg";
import sly from "@art/opponents/sly.svg";
import ustaad from "@art/opponents/ustaad.svg";
import type { Level } from "../api/protocol";

/** The face of each of the computer's levels. */
export const opponents: Record<Level, string> = { gentle, hasty, shy, middle, bold, patient, sly, ustaad };
