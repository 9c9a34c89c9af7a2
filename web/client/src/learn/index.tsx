// The lesson and the rules page. The room page loads this when someone asks for either.
import { useState } from "preact/hooks";
import { loadStrings, t } from "../i18n";
import { loadStyle } from "../lib/style";
import { Tabs } from "../parts/Tabs";
import { Lesson } from "./Lesson";
import css from "./learn.css?url";
import { Rules } from "./Rules";

export const ready = () => Promise.all([loadStrings("learn"), loadStyle(css)]);

interface Props {
  start: "lesson" | "rules";
  onClose(): void;
}

export function Learn({ start, onClose }: Props) {
  const [tab, setTab] = useState(start);
  const labels = { lesson: t("learn.tab.lesson"), rules: t("learn.tab.rules") };
  return (
    <div class="learn">
      <Tabs labels={labels} chosen={tab} onChoose={setTab} />
      <Lesson shown={tab === "lesson"} onFinish={onClose} />
      {tab === "rules" && <Rules />}
    </div>
  );
}
