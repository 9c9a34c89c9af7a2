// Imports that build/bundle.mjs resolves. "@art/NAME.svg" is a file in internal/assets/art.

declare module "*.css";

/** A style sheet of its own, for loadStyle. */
declare module "*.css?url" {
  const url: string;
  export default url;
}

declare module "*.svg" {
  const url: string;
  export default url;
}

declare module "*.mp4" {
  const url: string;
  export default url;
}

declare module "*.webm" {
  const url: string;
  export default url;
}

/** Where each translation table is served, by language and area. */
declare module "@strings" {
  const urls: Record<string, Record<string, string>>;
  export default urls;
}

/** Where each of the faces is served, face 1 first. */
declare module "@faces" {
  const urls: string[];
  export default urls;
}

/** The faces' drawings themselves. Together they compress to a third of what they do apart. */
declare module "@faces?inline" {
  const drawings: string[];
  export default drawings;
}

/** The name of each sound and where it is served, shortest first. */
declare module "@sounds" {
  const files: [name: string, url: string][];
  export default files;
}
