import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { parse } from "node:path";

function digest(parts, length) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, length);
}

/** The files of the bundle, by their path under web/dist. */
export class Files extends Map {
  set(name, contents) {
    return super.set(name, Buffer.from(contents));
  }

  /** Adds an asset under a name that holds its hash, or that of a group that it is in, and returns its URL. */
  add(name, extension, contents, group = [contents]) {
    const path = `assets/${name}-${digest(group, 8)}${extension}`;
    this.set(path, contents);
    return `/${path}`;
  }

  addFile(path) {
    const { name, ext } = parse(path);
    return this.add(name, ext, readFileSync(path));
  }

  /** Changes whenever anything that a browser loads does. */
  version(pages) {
    return digest([...[...this.keys()].sort(), ...pages], 12);
  }
}
