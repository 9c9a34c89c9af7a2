import { Drawing } from "./Drawing";

const paths = {
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  people:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2 20c0-8 14-8 14 0M16 4.5a3.5 3.5 0 010 6.3M19 15c2 1 3 3 3 5",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h2M20 18v2",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zv14",
  cup: "M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  smile: "M12 21a9 9 0 100-18 9 9 0 000 18zM8 14c2 3 6 3 8 0M9 9.5v.1M15 9.5v.1",
  flag: "M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0",
  equal: "M12 21a9 9 0 100-18 9 9 0 000 18zM8 10h8M8 14h8",
  pause: "M8 5v14M16 5v14",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-3",
  robot: "M5 8h14v12H5zM12 8V4M9 13v1M15 13v1M2 13v3M22 13v3",
  puzzle: "M4 8h4c-2-6 7-6 5 0h4v4c6-2 6 7 0 5v4H4v-4c5 2 5-7 0-5z",
  play: "M8 5l11 7-11 7z",
  chai: "M6 10h12l-2 11H8zM7 14h10M10 7c-2-2 2-2 0-4M14 7c-2-2 2-2 0-4",
  gift: "M4 9h16v12H4zM12 9v12M12 9C4 9 7 0 12 9c5-9 8 0 0 0",
  plus: "M12 5v14M5 12h14",
  board: "M4 4h16v16H4zM12 4l8 8-8 8-8-8zM12 4v16M4 12h16",
  boards: "M2 7h15v15H2zM9.5 7l7.5 7.5L9.5 22 2 14.5zM7 3h14v14",
  line: "M4 6h.1M9 6h11M4 12h.1M9 12h11M4 18h.1M9 18h4M18 16v6M15 19h6",
  exit: "M6 21V3h12v18M3 21h18M14 12v1",
  gear: "M4 7h9M19 7h1M4 17h1M11 17h9M16 10a3 3 0 100-6 3 3 0 000 6zM8 20a3 3 0 100-6 3 3 0 000 6z",
  tv: "M3 5h18v12H3zM8 21h8",
  house: "M3 11l9-8 9 8M5 10v11h14V10M10 21v-6h4v6",
  clock: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 7v5l3 2",
  mic: "M9 6a3 3 0 016 0v5a3 3 0 01-6 0zM5 11a7 7 0 0014 0M12 18v3",
} as const;

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return <Drawing path={paths[name]} />;
}
