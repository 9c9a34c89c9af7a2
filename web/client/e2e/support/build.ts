import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeOverlay } from "./times";

const client = fileURLToPath(new URL("../..", import.meta.url));
const repository = join(client, "../..");
const cache = join(client, "node_modules/.cache/mandlibox");

/** The program under test. BOXTEST_PROGRAM names one that is built already. */
export const binary = process.env.BOXTEST_PROGRAM ?? join(cache, "mandlibox");
/** The same, for a test that sets `times`. */
export const retimedBinary = join(cache, "mandlibox-retimed");

function goBuild(program: string, ...flags: string[]): void {
  execFileSync("go", ["build", "-ldflags=-s -w", ...flags, "-o", program, "./cmd/mandlibox"], {
    cwd: repository,
    env: { ...process.env, CGO_ENABLED: "0" },
    stdio: "inherit",
  });
}

/** Runs once before all tests, so that they see today's sources. */
export default function build(): void {
  if (!process.env.BOXTEST_PROGRAM) {
    execFileSync("npm", ["run", "--silent", "build"], { cwd: client, stdio: "inherit" });
    goBuild(binary);
  }
  goBuild(retimedBinary, `-overlay=${writeOverlay(repository, cache)}`);
}
