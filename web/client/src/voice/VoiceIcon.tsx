import { Drawing } from "../ui/Drawing";

const mic = "M9 6a3 3 0 016 0v5a3 3 0 01-6 0zM5 11a7 7 0 0014 0M12 18v3";
const cone = "M3 9h4l5-4v14l-5-4H3z";

const paths = {
  mic,
  micOff: `${mic}M3 3l18 18`,
  speaker: `${cone}M16 9a4 4 0 010 6M18.5 6a8 8 0 010 12`,
  speakerOff: `${cone}M16 9l6 6M22 9l-6 6`,
  tv: "M3 5h18v12H3zM8 21h8",
};

export type VoiceIconName = keyof typeof paths;

export function VoiceIcon({ name }: { name: VoiceIconName }) {
  return <Drawing path={paths[name]} />;
}
