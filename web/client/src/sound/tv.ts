import type { Scene } from "../api/generated/scene";
import { fullVolume } from "../api/generated/view";
import { play } from ".";

/** Plays a scene's cue as loud as the attached screen would. */
export function playOnTv({ cue, volume }: Scene): void {
  if (cue.sound && volume > 0) play(cue.sound, (volume / fullVolume) ** 2);
}
