// Runs src/**/*.test.ts under Node, with no browser. Arguments keep the files whose paths contain one of them.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { addStrings } from "./strings.mjs";

const root = resolve(import.meta.dirname, "..");
const wanted = process.argv.slice(2);
const tests = readdirSync(join(root, "src"), { recursive: true })
  .map((path) => join("src", path))
  .filter((path) => /\.test\.tsx?$/.test(path))
  .filter((path) => wanted.length === 0 || wanted.some((part) => path.includes(part)));
if (tests.length === 0) throw new Error(`no test file matches ${wanted.join(" ")}`);

// The real tables, at addresses that Node's fetch reads without a server.
const inline = { add: (_name, _extension, json) => `data:application/json,${encodeURIComponent(json)}` };
const strings = addStrings(inline, join(root, "../../internal/assets/lang"));

/** Resolves the imports that src/imports.d.ts declares. A picture or a style sheet is just its name. */
const assets = {
  name: "assets",
  setup(on) {
    on.onResolve({ filter: /^@(strings|faces|sounds)|\.(svg|mp4|webm|css|css\?url)$/ }, ({ path }) => ({
      path,
      namespace: "constant",
    }));
    on.onLoad({ filter: /./, namespace: "constant" }, ({ path }) => ({
      contents: `export default ${JSON.stringify(path === "@strings" ? strings : path)}`,
    }));
  },
};

const outdir = mkdtempSync(join(tmpdir(), "mandlibox-unit-"));
try {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: tests,
    inject: ["src/testing/globals.ts"],
    bundle: true,
    platform: "node",
    format: "esm",
    sourcemap: "inline",
    outbase: "src",
    outdir,
    outExtension: { ".js": ".mjs" },
    metafile: true,
    plugins: [assets],
  });
  const built = Object.keys(metafile.outputs).map((path) => resolve(root, path));
  const options = ["--enable-source-maps", "--no-warnings", "--test", "--test-reporter=spec"];
  process.exitCode = spawnSync(process.execPath, [...options, ...built], { stdio: "inherit" }).status ?? 1;
} finally {
  rmSync(outdir, { recursive: true });
}
