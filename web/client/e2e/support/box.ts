import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { binary } from "./build";
import { boxHost } from "./chromium";
import { Player } from "./player";
import { freePort } from "./ports";

type Wait =
  | "pick"
  | "move"
  | "result"
  | "break"
  | "hold"
  | "call"
  | "setAside"
  | "mic"
  | "invite"
  | "claim"
  | "rematch"
  | "hostAway"
  | "evening";

export interface BoxOptions {
  /** More flags for the box. */
  args?: string[];
  /** Serve HTTPS too, on `tlsPort`. */
  tls?: boolean;
  /** Give no --public-url: browsers come by 127.0.0.1, which they count as a secure context. */
  loopbackUrl?: boolean;
  /** Draw the attached screen into `screenFile`. */
  screen?: boolean;
  /** Other lengths for the rooms' waits, in seconds. "move" replaces only the move clock that an evening starts with. */
  times?: Partial<Record<Wait, number>>;
}

/** The real program, on loopback, with a data directory of its own. */
export class Box {
  /** Where browsers find the box. */
  readonly url: string;
  /** Where Node finds it. */
  readonly api: string;
  readonly port: number;
  readonly tlsPort: number;
  readonly dataDir: string;
  readonly screenFile: string;
  /** The home room's code. */
  home = "";

  private readonly dir = mkdtempSync(join(tmpdir(), "mandlibox-e2e-"));
  private readonly args: string[];
  private readonly players: Player[] = [];
  private process: ChildProcess | undefined;
  private output = "";

  static async create(options: BoxOptions): Promise<Box> {
    const port = await freePort();
    let tlsPort = 0;
    while (options.tls && (tlsPort === 0 || tlsPort === port)) tlsPort = await freePort();
    return new Box(port, tlsPort, options);
  }

  private constructor(port: number, tlsPort: number, options: BoxOptions) {
    this.port = port;
    this.tlsPort = tlsPort;
    this.api = `http://127.0.0.1:${port}`;
    this.url = options.loopbackUrl ? this.api : `http://${boxHost}:${port}`;
    this.dataDir = join(this.dir, "data");
    this.screenFile = join(this.dir, "screen.png");
    const times = Object.entries(options.times ?? {}).map(([wait, seconds]) => `${wait}=${seconds}s`);
    this.args = [
      `--listen=127.0.0.1:${port}`,
      `--tls-listen=${options.tls ? `127.0.0.1:${tlsPort}` : "off"}`,
      "--voice-port=0",
      `--data=${this.dataDir}`,
      `--screen=${options.screen ? this.screenFile : "off"}`,
      ...(options.loopbackUrl ? [] : [`--public-url=${this.url}`]),
      `--times=${times.join()}`,
      ...(options.args ?? []),
    ];
  }

  /** Starts the box, or another build of it, and waits until it answers. */
  async start(program = binary): Promise<void> {
    const child = spawn(program, this.args, { stdio: ["ignore", "pipe", "pipe"] });
    await once(child, "spawn");
    this.process = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        this.output += text;
      });
    }
    const settled = async () => child.exitCode !== null || (await this.healthy());
    await expect
      .poll(settled, { message: "the box starts", intervals: [50, 100, 200], timeout: 60_000 })
      .toBe(true);
    if (child.exitCode !== null) throw new Error(`the box exited with ${child.exitCode}:\n${this.output}`);

    const front = await fetch(this.api, { redirect: "manual" });
    this.home = front.headers.get("location")?.match(/\/r\/(\w+)/)?.[1] ?? "";
    expect(this.home, "/ leads to the home room").not.toBe("");
  }

  private healthy(): Promise<boolean> {
    return fetch(`${this.api}/healthz`).then(
      (answer) => answer.ok,
      () => false,
    );
  }

  /** Pulls the plug: kill -9. */
  async kill(): Promise<void> {
    const child = this.process;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    const exited = once(child, "exit");
    child.kill("SIGKILL");
    await exited;
  }

  /** Kills the box if it runs, and starts it again on the same port and data. Players who were there return. */
  async restart(program = binary): Promise<void> {
    await this.kill();
    await this.start(program);
    for (const player of this.players) if (player.present) await player.reconnect();
  }

  get pid(): number | undefined {
    return this.process?.pid;
  }

  /** All that the box has printed. */
  log(): string {
    return this.output;
  }

  /** Joins a room with no browser, to set a scene quickly. */
  async player(name: string, code = this.home): Promise<Player> {
    const player = await Player.join(this.api, code, name);
    this.players.push(player);
    return player;
  }

  /** Runs one of the program's subcommands on this box's data, and returns what it prints. */
  run(...args: string[]): string {
    return execFileSync(binary, [`--data=${this.dataDir}`, ...args], { encoding: "utf8" });
  }

  /** The owner's PIN. */
  pin(): string {
    return this.run("pin").match(/\d{6}/)?.[0] ?? "";
  }

  /** The Ustaad's move, from the command line and not from this box. */
  bestMove(position: string): string {
    return execFileSync(binary, ["engine", "best", "--time=50ms"], {
      input: position,
      encoding: "utf8",
    }).trim();
  }

  /** Sets the language of the TV and the attached screen, as the owner would. */
  setLanguage(language: string): Promise<void> {
    return this.asOwner("language", { language });
  }

  /** Changes something as the owner's page does. */
  async asOwner(route: string, change: object): Promise<void> {
    const post = (path: string, body: object, cookie = "") =>
      fetch(`${this.api}/api/owner/${path}`, {
        method: "POST",
        headers: { cookie },
        body: JSON.stringify(body),
      });
    const unlocked = await post("unlock", { pin: this.pin() });
    const answer = await post(route, change, unlocked.headers.getSetCookie()[0]?.split(";")[0]);
    expect(answer.ok, await answer.text()).toBe(true);
  }

  /** Makes a room, and returns its code. */
  newRoom(maker: Player): Promise<string> {
    return maker.request<{ code: string }>("/api/rooms", {}).then(({ code }) => code);
  }

  async dispose(): Promise<void> {
    for (const player of this.players) player.drop();
    await this.kill();
    rmSync(this.dir, { recursive: true, force: true });
  }
}
