import { useEffect, useState } from "preact/hooks";
import type { Scene, Trouble } from "../api/generated/scene";
import { pieceArt } from "../board/art";
import { isLanguage, setLanguage, t, useLanguage } from "../i18n";
import { classes } from "../lib/style";
import { Exhibit } from "./Exhibit";
import { Feed } from "./Feed";
import { Game } from "./Game";
import { Hints } from "./Hints";
import { Invitation } from "./Invitation";
import { Lobby } from "./Lobby";
import { Moment } from "./Moment";
import { People } from "./People";
import { Poster } from "./Poster";
import { SmallBoards } from "./SmallBoards";
import { SmallTurningPoint, TurningPoint } from "./TurningPoint";
import { type Tongue, useScene } from "./useScene";
import { Layout, SceneAt, Words } from "./Words";

interface Props {
  code: string | undefined;
  tongue: Tongue;
}

/** The one trouble that the box cannot tell of. */
const offline: Trouble = { words: { code: "tv.offline" }, grave: true };

/** Paints the box's scene. What shows, and for how long, is decided in internal/view/scene. */
export function Tv({ code, tongue }: Props) {
  const language = useLanguage();
  const { room, scene, sceneAt, link } = useScene(code, tongue);
  const reflows = useReflows();

  const wanted = scene?.language;
  useEffect(() => {
    // If the strings do not arrive, the next scene tries again.
    if (isLanguage(wanted) && wanted !== language) setLanguage(wanted, false).catch(() => undefined);
  }, [wanted, language, scene]);
  useEffect(() => {
    document.title = t("tv.title");
  }, [language]);

  if (!room || !scene || link === "no_room") {
    return (
      <main class="tv tv-alone">
        <h1>
          <img src={pieceArt.bagh} alt="" />
          {t("tv.title")}
          <img src={pieceArt.bakri} alt="" />
        </h1>
        <p role="status">
          {link === "no_room"
            ? t("tv.noRoom", { code: code ?? "", address: `${location.host}/tv` })
            : t("tv.connecting")}
        </p>
      </main>
    );
  }

  const trouble = link === "live" ? scene.trouble : offline;
  const hints = link === "live" ? scene.hints : undefined;
  const plan = classes(
    scene.lobby ? "lobby" : scene.small ? "many" : "one",
    (scene.moment || scene.poster || scene.exhibit) && "waits",
  );
  return (
    <SceneAt.Provider value={sceneAt}>
      <Layout.Provider value={`${plan} ${scene.small?.length} ${reflows}`}>
        <main class="tv" style={resting(scene.rest)} data-phase={room.phase} data-room={room.code}>
          <h1 class="visually-hidden">{t("tv.title")}</h1>
          <div class={classes("tv-places", plan, trouble && "troubled", hints && "hinted")}>
            <Picture scene={scene} live={link === "live"} />
            {scene.small && <SmallBoards boards={scene.small} page={scene.smallPage} />}
            <Invitation room={room} large={!!scene.lobby} />
            <Feed scene={scene} room={room} />
          </div>
          {hints && <Hints hints={hints} />}
          {trouble && (
            <Words role="alert" of={trouble.words} class={classes("tv-trouble", trouble.grave && "grave")} />
          )}
        </main>
      </Layout.Provider>
    </SceneAt.Provider>
  );
}

function Picture({ scene, live }: { scene: Scene; live: boolean }) {
  const { lobby, moment, poster, game, exhibit, review } = scene;
  const taken = game || moment || poster || exhibit;
  if (lobby) return <Lobby scene={scene} lobby={lobby} />;
  return (
    <>
      {game && <Game scene={scene} game={game} live={live} />}
      {moment && <Moment scene={scene} moment={moment} />}
      {poster && <Poster scene={scene} poster={poster} />}
      {exhibit && <Exhibit scene={scene} exhibit={exhibit} />}
      {review && !taken && <TurningPoint scene={scene} review={review} />}
      {review && taken ? <SmallTurningPoint review={review} /> : <People scene={scene} />}
    </>
  );
}

/** Dims a screen at rest, and moves it round a small circle against burn-in. */
function resting(step: number | undefined) {
  if (!step) return undefined;
  const angle = step * Math.PI * (3 - Math.sqrt(5));
  return { opacity: 0.55, transform: `translate(${Math.cos(angle) / 2}rem, ${Math.sin(angle) / 2}rem)` };
}

/** Counts the times that the window has changed size or a font has arrived. */
function useReflows(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const reflow = () => setCount((old) => old + 1);
    addEventListener("resize", reflow);
    document.fonts.addEventListener("loadingdone", reflow);
    return () => {
      removeEventListener("resize", reflow);
      document.fonts.removeEventListener("loadingdone", reflow);
    };
  }, []);
  return count;
}
