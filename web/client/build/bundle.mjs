import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { build } from "esbuild";

// esbuild lowers object spread with a function that came in Chromium 54.
const descriptors =
  "Object.getOwnPropertyDescriptors||(Object.getOwnPropertyDescriptors=o=>Reflect.ownKeys(o).reduce((d,k)=>(d[k]=Object.getOwnPropertyDescriptor(o,k),d),{}));";

/** Bundles one page into files, and returns the URLs that its HTML must name. */
export async function bundle({ root, page, files, strings }) {
  const shared = {
    absWorkingDir: root,
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: page.target,
    // esbuild distrusts old Safari's destructuring over a corner case, and cannot lower it.
    supported: { destructuring: true },
    preserveSymlinks: true,
    logLevel: "warning",
    outdir: "assets",
    publicPath: "/assets",
  };
  const assets = plugin({ root, shared, files, strings });
  const entry = `src/${page.name}/main.tsx`;
  const { outputFiles, metafile } = await build({
    ...shared,
    entryPoints: { [page.name]: entry },
    format: page.modules ? "esm" : "iife",
    splitting: page.modules,
    entryNames: "[name]-[hash]",
    chunkNames: `${page.name}.[name]-[hash]`,
    metafile: true,
    banner: page.modules ? {} : { js: descriptors },
    plugins: [assets, fewChunks(root, entry, page.core)],
  });

  const [script, output] = Object.entries(metafile.outputs).find(([, o]) => o.entryPoint === entry);
  // Each lazy part gets a copy of the entry's styles, which no page asks for.
  const wanted = ({ path }) => !path.endsWith(".css") || basename(path) === basename(output.cssBundle);
  for (const file of outputFiles.filter(wanted)) files.set(`assets/${basename(file.path)}`, file.contents);

  const url = (path) => `/assets/${basename(path)}`;
  return {
    ...page,
    script: url(script),
    style: output.cssBundle && url(output.cssBundle),
    preload: output.imports.filter((i) => i.kind === "import-statement").map((i) => url(i.path)),
  };
}

/**
 * esbuild makes a chunk for each set of lazy parts that share a file, and a dozen small chunks compress far
 * worse than one. If every part imports the page's entry, all of the first load is shared alike. The same goes
 * for a page's core, which is a lazy part that all the others but one come after.
 */
function fewChunks(root, entry, core) {
  const before = (part) => (core && part !== core.notFor ? [entry, core.file] : [entry]);
  return {
    name: "few chunks",
    setup(on) {
      on.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
        kind === "dynamic-import"
          ? { path: basename(path), namespace: "part", pluginData: { path, resolveDir } }
          : undefined,
      );
      on.onLoad({ filter: /./, namespace: "part" }, ({ pluginData: { path, resolveDir } }) => ({
        contents: [
          ...before(path).map((file) => `import ${JSON.stringify(join(root, file))};`),
          `export * from ${JSON.stringify(path)};`,
        ].join(""),
        resolveDir,
      }));
    },
  };
}

/** Resolves the imports that src/imports.d.ts declares. */
function plugin({ root, shared, files, strings }) {
  const locate = ({ path, resolveDir }) => {
    if (path.startsWith("@art/")) return join(root, "../../internal/assets/art", path.slice(5));
    return path.startsWith(".") ? resolve(resolveDir, path) : join(root, "node_modules", path);
  };
  const constant = (path, value) => ({ path, namespace: "constant", pluginData: value });

  const assets = {
    name: "assets",
    setup(on) {
      on.onResolve({ filter: /^@strings$/ }, () => constant("strings", strings));

      on.onResolve({ filter: /^@faces(\?inline)?$/ }, ({ path }) => {
        const folder = locate({ path: "@art/faces" });
        const faces = readdirSync(folder).map((_, i) => join(folder, `${i + 1}.svg`));
        const take = (file) => (path === "@faces" ? files.addFile(file) : readFileSync(file, "utf8"));
        return constant(path, faces.map(take));
      });

      on.onResolve({ filter: /^@sounds$/ }, () => {
        const folder = join(root, "../../internal/assets/sounds");
        const sounds = readdirSync(folder)
          .filter((name) => name.endsWith(".wav"))
          .map((name) => join(folder, name))
          .sort((a, b) => statSync(a).size - statSync(b).size)
          .map((path) => [basename(path, ".wav"), files.addFile(path)]);
        return constant("sounds", sounds);
      });

      on.onResolve({ filter: /\.(svg|woff2|mp4|webm)$/ }, (args) => {
        const url = files.addFile(locate(args));
        return args.kind === "url-token" ? { path: url, external: true } : constant(url, url);
      });

      // esbuild would fold a lazy part's styles into the first load.
      on.onResolve({ filter: /\.css\?url$/ }, async (args) => {
        const source = relative(root, locate(args)).replace("?url", "");
        const result = await build({ ...shared, entryPoints: [`./${source}`], plugins: [assets] });
        const url = files.add(basename(source, ".css"), ".css", result.outputFiles[0].contents);
        return constant(url, url);
      });

      on.onLoad({ filter: /./, namespace: "constant" }, ({ pluginData }) => ({
        contents: `export default ${JSON.stringify(pluginData)}`,
      }));
    },
  };
  return assets;
}
