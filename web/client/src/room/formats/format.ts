import type { ComponentChildren } from "preact";
import type { BoardProps } from "../../board/Board";
import type { Question } from "../page/questions";
import type { Wait } from "../page/Standby";
import type { Line } from "../page/wording";

/** What teams or a cup put in the places of the room page. A place that is left out stays as usual. */
export interface Format {
  status?: Line;
  /** It lies on the board, in the place of the lobby, the pick and the pause. */
  overlay?: ComponentChildren;
  controls?: Partial<BoardProps>;
  /** Under the board, in the place of who is next. */
  line?: ComponentChildren;
  wait?: Wait;
  question?: Question;
  dock?: ComponentChildren;
  /** For a seat that a team fills. */
  seats?: Record<string, { note: ComponentChildren; yours: boolean }>;
  /** This phone will be needed soon, and should not lock. */
  needed?: boolean;
}

/** What this phone has chosen or waved away, which the box does not keep. */
export interface Notes {
  voter?: string;
  dismissed?: string[];
}

export type NotesState = [notes: Notes, set: (notes: Notes) => void];
