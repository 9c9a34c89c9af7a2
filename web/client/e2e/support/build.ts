import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const client = fileURLToPath(new URL("../..", import.meta.url));
const repository = join(client, "../..");

/** The program under test. BOXTEST_PROGRAM names one that is built already. */
export const binary = process.env.BOXTEST_PROGRAM ?? join(client, "node_modules/.cache/mandlibox/mandlibox");

/** Runs once before all tests, so that they see today's sources. */
export default function build(): void {
  if (process.env.BOXTEST_PROGRAM) return;
  execFileSync("npm", ["run", "--silent", "build"], { cwd: client, stdio: "inherit" });
  execFileSync("go", ["build", "-ldflags=-s -w", "-o", binary, "./cmd/mandlibox"], {
    cwd: repository,
    env: { ...process.env, CGO_ENABLED: "0" },
    stdio: "inherit",
  });
}
