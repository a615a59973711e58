import type { TileSet } from "../browser/settings.svelte";
import { BACK } from "./art/back";
import { BAMBOO } from "./art/bamboo";
import { bird } from "./art/bird";
import { blank } from "./art/blank";
import { CHARACTERS } from "./art/characters";
import { DOTS } from "./art/dots";
import type { Face } from "./art/face";
import { FLOWERS } from "./art/flowers";
import { HONOURS } from "./art/honours";
import { joker } from "./art/joker";
import { largePrint } from "./art/largePrint";
import { SEASONS } from "./art/seasons";
import type { TileCode } from "./codes";

export const FACES: Record<TileCode, Face> = {
  ...CHARACTERS,
  ...DOTS,
  "1s": bird,
  ...BAMBOO,
  ...HONOURS,
  ...FLOWERS,
  ...SEASONS,
  J: joker,
  X: blank,
};

/** A face's art, or the back's for null, as an SVG document with a clear background. */
export function tileSvg(code: TileCode | null, index: boolean, set: TileSet = "classic"): string {
  const large = code && set === "large" ? largePrint(code) : undefined;
  const art = large ?? (code ? FACES[code].draw(index) + (index ? FACES[code].index : "") : BACK);
  const root = `xmlns='http://www.w3.org/2000/svg' viewBox='0 0 120 160'`;
  return `<svg ${root} stroke-linecap='round' stroke-linejoin='round'>${art}</svg>`;
}

const images = new Map<string, string>();

/** The same art as a data: URI, drawn on first use. */
export function tileImage(code: TileCode | null, index: boolean, set: TileSet = "classic"): string {
  const key = `${code} ${index} ${set}`;
  let image = images.get(key);
  if (image === undefined) {
    image = `data:image/svg+xml,${encodeURIComponent(tileSvg(code, index, set))}`;
    images.set(key, image);
  }
  return image;
}

const ready: HTMLImageElement[] = [];

/** Reads and draws each face ahead of need, since the first time would lengthen a move's frame. */
export async function prepare(codes: TileCode[], index: boolean, set: TileSet): Promise<void> {
  const scrap = document.createElement("canvas").getContext("2d");
  for (const [at, code] of codes.entries()) {
    const image = Object.assign(new Image(), { src: tileImage(code, index, set) });
    ready[at] = image;
    await image.decode().then(
      () => scrap?.drawImage(image, 0, 0, 30, 40),
      () => {},
    );
  }
}
