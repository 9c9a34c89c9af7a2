import rangoli from "@art/rangoli.svg";
import type { Scene, Lobby as SceneLobby } from "../api/generated/scene";
import { pieceArt } from "../board/art";
import { Exhibit } from "./Exhibit";
import { People } from "./People";
import { Face } from "./Who";
import { Words, word } from "./Words";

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
      {scene.exhibit ? <Exhibit scene={scene} exhibit={scene.exhibit} /> : <People scene={scene} />}
    </>
  );
}
