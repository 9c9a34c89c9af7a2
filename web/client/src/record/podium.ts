import type { Standing } from "../api/protocol";
import { isolate } from "../i18n";
import { nameOf } from "./words";

/** One step of the podium. Equal points share it. */
export interface Step {
  place: number;
  points: number;
  /** As many as there is room for. */
  shown: Standing[];
  /** Their names, and last a count of any others. */
  names: string[];
}

const onAStep = 4;

/** The steps that anyone stands on, from left to right: second, first, third. */
export function podium(standings: Standing[]): Step[] {
  return [2, 1, 3].flatMap((place) => {
    const points = standings[place - 1]?.points;
    if (points === undefined || standings[place - 2]?.points === points) return [];
    const all = standings.filter((each) => each.points === points);
    const shown = all.slice(0, onAStep);
    const names = shown.map((each) => isolate(nameOf(each)));
    return {
      place,
      points,
      shown,
      names: all.length > onAStep ? [...names, `+${all.length - onAStep}`] : names,
    };
  });
}
