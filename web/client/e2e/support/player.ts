import { randomUUID } from "node:crypto";
import { get } from "node:http";
import { type BrowserContext, expect } from "@playwright/test";
import type { Board, Game, Snapshot } from "../../src/api/protocol";

/** Someone who acts through the HTTP API alone. */
export class Player {
  readonly name: string;
  readonly code: string;
  /** Their id in the room. */
  id = "";

  private readonly api: string;
  private cookie: string;
  private hangUp: (() => void) | undefined;

  static async join(api: string, code: string, name: string): Promise<Player> {
    const player = new Player(api, code, name, "");
    await player.request("/api/me", { name });
    await player.reconnect();
    return player;
  }

  /** The person behind a browser that has joined. The browser's own stream is what keeps them present. */
  static async behind(context: BrowserContext, api: string, code: string): Promise<Player> {
    const cookie = (await context.cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
    const unnamed = new Player(api, code, "", cookie);
    const { you, players } = await unnamed.until((room) => Boolean(room.you));
    const player = new Player(api, code, players.find(({ id }) => id === you)?.name ?? "", cookie);
    player.id = you;
    return player;
  }

  private constructor(api: string, code: string, name: string, cookie: string) {
    this.api = api;
    this.code = code;
    this.name = name;
    this.cookie = cookie;
  }

  get present(): boolean {
    return this.hangUp !== undefined;
  }

  /** GET, or POST when there is a body. Throws the box's refusal. */
  async request<Answer>(path: string, body?: object): Promise<Answer> {
    const answer = await fetch(this.api + path, {
      headers: { cookie: this.cookie, "content-type": "application/json" },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    this.cookie = answer.headers.getSetCookie()[0]?.split(";")[0] ?? this.cookie;
    const text = await answer.text();
    if (!answer.ok)
      throw new Error(`${this.name}: ${path} ${JSON.stringify(body) ?? ""}: ${answer.status} ${text}`);
    return JSON.parse(text || "{}");
  }

  snapshot(): Promise<Snapshot> {
    return this.request(`/api/rooms/${this.code}`);
  }

  /** Waits for the room to be as wanted, and returns it. */
  async until(wanted: (room: Snapshot) => unknown, timeout = 45_000): Promise<Snapshot> {
    let room = await this.snapshot();
    if (wanted(room)) return room;
    const arrived = async () => {
      room = await this.snapshot();
      return Boolean(wanted(room));
    };
    await expect
      .poll(arrived, { message: `${this.name} waits for ${wanted}`, intervals: [50, 200], timeout })
      .toBe(true);
    return room;
  }

  async send(command: { type: string; [field: string]: unknown }): Promise<void> {
    await this.request(`/api/rooms/${this.code}/commands`, { id: randomUUID(), ...command });
  }

  /** The game on the side board that they are at, or else the main board's. */
  async game(): Promise<Game | null> {
    const room = await this.snapshot();
    const own = [room.boards, room.otherBoards]
      .flat()
      .find((at) => at && !at.ended && [at.bagh, at.bakri].includes(this.id));
    return (own ? await this.request<Board>(`/api/rooms/${this.code}/boards/${own.id}`) : room).game;
  }

  /** Sends a command about that game, with its id and ply filled in. */
  async sendInGame(type: string, fields: object = {}): Promise<void> {
    const game = await this.game();
    await this.send({ type, game: game?.id, ply: game?.ply, ...fields });
  }

  move(move: string): Promise<void> {
    return this.sendInGame("move", { move });
  }

  /** Closes the event stream, as a locked phone does. */
  drop(): void {
    this.hangUp?.();
    this.hangUp = undefined;
  }

  async reconnect(): Promise<void> {
    this.drop();
    await new Promise((resolve, reject) => {
      const stream = get(
        `${this.api}/api/rooms/${this.code}/events`,
        { headers: { cookie: this.cookie } },
        (answer) => {
          if (answer.statusCode !== 200)
            reject(new Error(`${this.name}: the event stream: ${answer.statusCode}`));
          answer.on("data", resolve).on("error", reject);
        },
      );
      stream.on("error", reject);
      this.hangUp = () => stream.destroy();
    });
    this.id = (await this.until((room) => room.you)).you;
  }
}
