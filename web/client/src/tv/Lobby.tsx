import rangoli from "@art/rangoli.svg";
import type { Scene, Lobby as SceneLobby } from "../api/generated/scene";
import { pieceArt } from "../board/art";
import { Board } from "../board/Board";
import { t } from "../i18n";
import { People } from "./People";
import { Face } from "./Who";
import { Words, word } from "./Words";

/** A game well under way, to show a newcomer what this is. */
const showpiece = "GG..T/G.T../..G../.T..G/T.GGG g 12 0";

/** Between games: who is wanted, and who is here. */
export function Lobby({ scene, lobby }: { scene: Scene; lobby: SceneLobby }) {
  return (
    <>
      <section class="tv-courtyard tv-greeting">
        <div class="tv-emblem">
          <img src={pieceArt.bagh} alt="" />
          <div>
            {lobby.holder ? <Face who={lobby.holder} /> : <img src={rangoli} alt="" />}
            <p>{word(lobby.streak)}</p>
          </div>
          <img src={pieceArt.bakri} alt="" />
        </div>
        <Words as="h2" of={scene.title} />
        <Words of={scene.detail} class="tv-detail" />
      </section>
      {scene.standings.rows ? (
        <People scene={scene} />
      ) : (
        <section class="tv-people tv-card tv-welcome">
          <div aria-hidden="true">
            <Board position={showpiece} />
          </div>
          <p>{t("tv.nobody")}</p>
        </section>
      )}
    </>
  );
}
