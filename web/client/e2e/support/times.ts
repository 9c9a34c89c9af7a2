// A build of the box whose rooms keep other times, for tests of what takes minutes and tests that must
// not race a clock. The compiler is given an altered copy of one file, so the product has no such switch.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const names = ["pick", "result", "hold", "call", "setAside", "hostAway", "move"] as const;

/** Seconds. "move" stands for the default 25 only; the rest are as in docs/rules.md. */
export type Times = Partial<Record<(typeof names)[number], number>>;

export function timesEnvironment(times: Times): Record<string, string> {
  return Object.fromEntries(
    Object.entries(times).map(([name, seconds]) => [`E2E_TIME_${name}`, `${seconds}s`]),
  );
}

const helper = `
func testTime(name string, real time.Duration) time.Duration {
	given, err := time.ParseDuration(os.Getenv("E2E_TIME_" + name))
	if err != nil || name == "move" && real != 25*time.Second {
		return real
	}
	return given
}
`;

/** Writes what `go build -overlay` needs into a directory, and returns the flag's value. */
export function writeOverlay(repository: string, directory: string): string {
  const original = join(repository, "internal/party/deadlines.go");
  let source = readFileSync(original, "utf8");
  function alter(pattern: RegExp, replacement: string) {
    if (!pattern.test(source))
      throw new Error(`${original} no longer has ${pattern}: mend e2e/support/times.ts`);
    source = source.replace(pattern, replacement);
  }
  alter(/^import \($/m, 'import (\n"os"');
  alter(/^const \($/m, "var (");
  for (const name of names) {
    if (name === "move") alter(/time.Duration\(\S+MoveSeconds\) \* time.Second/, 'testTime("move", $&)');
    else alter(new RegExp(`(\\b${name}Time += )(.*)`), `$1testTime("${name}", $2)`);
  }

  mkdirSync(directory, { recursive: true });
  const [altered, overlay] = [join(directory, "deadlines.go.txt"), join(directory, "overlay.json")];
  writeFileSync(altered, source + helper);
  writeFileSync(overlay, JSON.stringify({ Replace: { [original]: altered } }));
  return overlay;
}
