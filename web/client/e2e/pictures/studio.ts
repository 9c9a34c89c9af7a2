import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Browser, Page } from "@playwright/test";

export const repository = fileURLToPath(new URL("../../../../", import.meta.url));

/** Long enough for a leap to land and points to count up, on the attached screen too. */
const settleMs = 2200;

export const settle = () => new Promise((resolve) => setTimeout(resolve, settleMs));

export const embedded = (png: Buffer) => `data:image/png;base64,${png.toString("base64")}`;

/** Cuts a picture to a small palette, which these flat colours hardly notice. */
export function publish(name: string, png: Buffer): void {
  mkdirSync(`${repository}docs/pictures`, { recursive: true });
  const output = `${repository}docs/pictures/${name}.png`;
  execFileSync("pngquant", ["--force", "--strip", "--nofs", "--speed=1", `--output=${output}`, "256", "-"], {
    input: png,
  });
}

export const framed = (png: Buffer, left: number, top: number, width: number, radius: number) =>
  `<img src="${embedded(png)}" style="position:absolute;left:${left}px;top:${top}px;width:${width}px;
    border:9px solid #17110f;border-radius:${radius}px;background:#17110f">`;

/** Photographs some HTML that arranges pictures. */
export async function arrange(
  browser: Browser,
  width: number,
  height: number,
  html: string,
): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin:0">${html}</body>`);
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

/** Photographs several screens at once, into .cache/pictures/LANGUAGE/STATE.SCREEN.png. */
export function camera(language: string, pages: Record<string, Page>, screenFile?: string) {
  const folder = `${repository}.cache/pictures/${language}`;
  mkdirSync(folder, { recursive: true });
  return async (state: string) => {
    await settle();
    await Promise.all(
      Object.entries(pages).map(([screen, page]) =>
        page.screenshot({ path: `${folder}/${state}.${screen}.png` }),
      ),
    );
    if (screenFile) copyFileSync(screenFile, `${folder}/${state}.screen.png`);
    writeFileSync(`${folder}/index.html`, contactSheet(readdirSync(folder)));
  };
}

function contactSheet(files: string[]): string {
  const pictures = files.filter((name) => name.endsWith(".png")).sort();
  const states = new Set(pictures.map((name) => name.split(".")[0]));
  const row = (state = "") =>
    pictures
      .filter((name) => name.startsWith(`${state}.`))
      .map(
        (name) =>
          `<a href="${name}"><img src="${name}" alt="${name}" style="max-height:400px;margin:2px"></a>`,
      );
  return `<!doctype html>${Array.from(states, (state) => `<h2>${state}</h2>${row(state).join("")}`).join("\n")}`;
}
