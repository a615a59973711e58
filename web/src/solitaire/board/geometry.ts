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
  /** A tile's thickness. */
  depth: number;
}

const MARGIN = 0.05;

/** Tiles are thinner where a tall stack would otherwise lean over the middle of a low one. */
function thickness(places: Place[]): number {
  let depth = DEPTH;
  for (const [x, y, level] of places) {
    if (level * depth <= 0.5 - MARGIN) continue;
    for (const [lowX, lowY, low] of places) {
      const [across, down] = [(x - lowX) / 2, ((y - lowY) / 2) * TILE_HEIGHT];
      const reaches = Math.max(across - 0.5, down - TILE_HEIGHT / 2);
      const passes = Math.min(across + 0.5, down + TILE_HEIGHT / 2);
      if (low < level && reaches > MARGIN && reaches < passes) {
        depth = Math.min(depth, (reaches - MARGIN) / (level - low));
      }
    }
  }
  return depth;
}

/** Where each tile is drawn. Every level shifts up and left by a tile's thickness. */
export function planBoard(places: Place[]): Plan {
  const depth = thickness(places);
  const raw = places.map(([x, y, level]) => ({
    left: x / 2 - level * depth,
    top: (y / 2) * TILE_HEIGHT - level * depth,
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
    depth,
    width: Math.max(...spots.map((spot) => spot.left)) + 1 + depth,
    height: Math.max(...spots.map((spot) => spot.top)) + TILE_HEIGHT + depth,
  };
}

/** A tile's face, as part of an SVG path. */
export function outline({ left, top }: Pick<Spot, "left" | "top">): string {
  const corners = "q0-.14.14-.14h.72q.14 0 .14.14v1.053q0 .14-.14.14h-.72q-.14 0-.14-.14z";
  return `M${left.toFixed(3)} ${(top + 0.14).toFixed(3)}${corners}`;
}
