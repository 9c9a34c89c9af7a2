import { command, errorCode, explain, get, roomUrl } from "../api/http";
import type { Ack, Advice, Command, Reaction, Sahi, Snapshot } from "../api/protocol";
import { follow, type Stream } from "../api/stream";
import { remember } from "../lib/memory";
import { observable } from "../lib/observable";
import { refusal } from "./messages";
import { hasReached, type Sight, watched, withBoard, withChoice, withSnapshot } from "./sight";

export type Link = "connecting" | "connected" | "lost" | "no_room" | "left";

const cheerMs = 4000;
/** How long a command's snapshot may trail its answer before the stream is taken for stalled. */
const trailMs = 4000;

/** One phone's connection to one room. */
export class Session {
  readonly room = observable<Snapshot | undefined>(undefined);
  readonly sight = observable<Sight | undefined>(undefined);
  readonly link = observable<Link>("connecting");
  readonly cheers = observable<(Reaction & { id: number })[]>([]);
  readonly advice = observable<Advice[]>([]);
  /** A right guess by someone on this phone, until it has been shown. */
  readonly sahi = observable<Sahi | undefined>(undefined);
  readonly speaking = observable<string[]>([]);

  private stream?: Stream;
  /** The side boards that the stream was asked for, beyond this phone's own: an id, or "all". */
  private following?: string;
  private wantsAll = false;
  private cheerCount = 0;

  constructor(readonly code: string) {}

  /** Opens the stream, which joins the room. Call it again after a change of name. */
  open(): void {
    if (this.stream) {
      this.stream.reopen();
      return;
    }
    this.link.set("connecting");
    this.stream = follow(() => this.address(), {
      snapshot: (room) => {
        this.room.set(room);
        this.sight.set(withSnapshot(this.sight.get(), room));
      },
      board: (board) => this.change((sight) => withBoard(sight, board)),
      connected: (ok) => (ok ? this.connected() : this.link.set("lost")),
      failed: () => this.checkRoomExists(),
      reaction: (reaction) => this.cheer(reaction),
      advice: (advice) =>
        this.advice.set([...this.advice.get().filter((a) => a.player !== advice.player), advice]),
      sahi: (sahi) => sahi.players.includes(this.room.get()?.you ?? "") && this.sahi.set(sahi),
      speaking: this.speaking.set,
    });
    addEventListener("storage", this.yieldToOtherTab);
  }

  close(): void {
    removeEventListener("storage", this.yieldToOtherTab);
    this.stream?.close();
    this.stream = undefined;
  }

  /** Puts a board on the screen. With none named, the phone's own game, or else the main board. */
  show(board?: string): void {
    this.change((sight) => withChoice(sight, board));
    this.refollow();
  }

  /** Follows every side board, until the function that it returns is called. */
  followAll(): () => void {
    this.wantsAll = true;
    this.refollow();
    return () => {
      this.wantsAll = false;
      this.refollow();
    };
  }

  /** Does a command, or throws its refusal. It returns once the page can show the change. */
  async perform(body: Command): Promise<void> {
    const ack = await command(this.code, body, () => this.link.get() !== "lost");
    if (body.type === "leave" && !body.as) this.end("left");
    else await this.reach(ack, "game" in body ? body.game : undefined);
  }

  readonly send = (body: Command): Promise<boolean> =>
    this.perform(body).then(
      () => true,
      (error) => {
        refusal.show(explain(error));
        return false;
      },
    );

  private end(why: Link): void {
    this.close();
    this.link.set(why);
  }

  private change(next: (sight: Sight) => Sight): void {
    const sight = this.sight.get();
    if (sight) this.sight.set(next(sight));
  }

  private wanted(): string | undefined {
    const sight = this.sight.get();
    return this.wantsAll ? "all" : sight && watched(sight);
  }

  private refollow(): void {
    if (this.wanted() !== this.following) this.stream?.reopen();
  }

  /** Most boxes have no clock of their own, and take the date from phones. */
  private address(): string {
    this.following = this.wanted();
    const board = this.following ? `&board=${encodeURIComponent(this.following)}` : "";
    return roomUrl(this.code, `/events?date=${Date.now()}${board}`);
  }

  private reach(ack: Ack, game?: string): Promise<void> {
    return new Promise((resolve) => {
      const check = () => hasReached(this.sight.get(), ack, game) && finish();
      const unsubscribe = this.sight.subscribe(check);
      const timer = setTimeout(() => {
        this.stream?.reopen();
        finish();
      }, trailMs);
      function finish() {
        unsubscribe();
        clearTimeout(timer);
        resolve();
      }
      check();
    });
  }

  private connected(): void {
    this.link.set("connected");
    this.speaking.set([]);
    remember("tab", `${this.code} ${Math.random()}`);
  }

  /** Only the box's word that there is no such room ends the tries. One that is busy or restoring says 503. */
  private checkRoomExists(): void {
    get(roomUrl(this.code), 2000).catch((error) => errorCode(error) === "no_room" && this.end("no_room"));
  }

  /** Each scan of the QR code opens a tab, and a browser allows six connections to the box in all. */
  private readonly yieldToOtherTab = ({ key, newValue }: StorageEvent): void => {
    if (document.hidden && key === "mandli.tab" && newValue?.startsWith(`${this.code} `)) this.stream?.rest();
  };

  private cheer(reaction: Reaction): void {
    const id = ++this.cheerCount;
    this.cheers.set([...this.cheers.get(), { ...reaction, id }].slice(-3));
    setTimeout(() => this.cheers.set(this.cheers.get().filter((cheer) => cheer.id !== id)), cheerMs);
  }
}
