import type { Place } from "../types";

// Lengths here are in tile widths.
export const TILE_HEIGHT = 4 / 3;
export const DEPTH = 0.14;

export interface Spot {
  left: number;
  top: number;
  /** Higher is painted later. Each level begins with its shadows, at `shadowLayer`. */
  layer: number;
  shadowLayer: number;
}

export interface Plan {
  spots: Spot[];
  width: number;
  height: number;
}

/** Where each tile is drawn. Every level shifts up and left by a tile's thickness. */
export function planBoard(places: Place[]): Plan {
  const raw = places.map(([x, y, level]) => ({
    left: x / 2 - level * DEPTH,
    top: (y / 2) * TILE_HEIGHT - level * DEPTH,
  }));
  const left = Math.min(...raw.map((spot) => spot.left));
  const top = Math.min(...raw.map((spot) => spot.top));
  // A tile's sides show to its right and below, where its neighbours must paint over them.
  const perLevel = Math.max(...places.map(([x, y]) => x + y)) + 2;
  const spots = places.map(([x, y, level], tile) => ({
    left: raw[tile].left - left,
    top: raw[tile].top - top,
    layer: level * perLevel + x + y + 1,
    shadowLayer: level * perLevel,
  }));
  return {
    spots,
    width: Math.max(...spots.map((spot) => spot.left)) + 1 + DEPTH,
    height: Math.max(...spots.map((spot) => spot.top)) + TILE_HEIGHT + DEPTH,
  };
}

/** A tile's face, as part of an SVG path. */
export function outline({ left, top }: Pick<Spot, "left" | "top">): string {
  const corners = "q0-.14.14-.14h.72q.14 0 .14.14v1.053q0 .14-.14.14h-.72q-.14 0-.14-.14z";
  return `M${left.toFixed(3)} ${(top + 0.14).toFixed(3)}${corners}`;
}
