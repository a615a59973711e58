import type { Layout, Place } from "../types";

export const MAX_TILES = 2_000;
export const TOP_LEVEL = 99;

/** Tiles on a grid that is `wide` by `tall` whole tiles. Mirrors stand at its middle. */
export interface Drawing {
  places: Place[];
  wide: number;
  tall: number;
}

export interface Mirrors {
  across: boolean;
  down: boolean;
}

export function overlaps([x, y, level]: Place, other: Place): boolean {
  return level === other[2] && Math.abs(x - other[0]) < 2 && Math.abs(y - other[1]) < 2;
}

export function withMirrors({ wide, tall }: Drawing, place: Place, mirrors: Mirrors): Place[] {
  const [x, y, level] = place;
  const xs = new Set(mirrors.across ? [x, 2 * wide - 2 - x] : [x]);
  const ys = new Set(mirrors.down ? [y, 2 * tall - 2 - y] : [y]);
  return [...xs].flatMap((left) => [...ys].map((top) => [left, top, level]));
}

/** Lays a tile and its reflections, wherever there is room. */
export function lay<T extends Drawing>(drawing: T, place: Place, mirrors: Mirrors): T {
  const isClear = (spot: Place) => !drawing.places.some((other) => overlaps(spot, other));
  const laid = isClear(place) ? withMirrors(drawing, place, mirrors).filter(isClear) : [];
  if (!laid.length || drawing.places.length + laid.length > MAX_TILES) return drawing;
  return { ...drawing, places: [...drawing.places, ...laid] };
}

/** Lifts a tile, and the tiles that lie exactly at its reflections. */
export function lift<T extends Drawing>(drawing: T, tile: Place, mirrors: Mirrors): T {
  const gone = withMirrors(drawing, tile, mirrors).map(String);
  return { ...drawing, places: drawing.places.filter((place) => !gone.includes(String(place))) };
}

/** The tile of this level under a point, which is given in half tiles. */
export function tileAt({ places }: Drawing, [x, y, level]: Place): Place | undefined {
  return places.find(
    ([left, top, z]) => z === level && x >= left && x < left + 2 && y >= top && y < top + 2,
  );
}

/** Where a tile goes when it is laid at a point. Without half steps it sits square on one below. */
export function snap(drawing: Drawing, [x, y, level]: Place, half: boolean): Place {
  const below = half ? undefined : tileAt(drawing, [x, y, level - 1]);
  if (below) return [below[0], below[1], level];
  const along = (at: number, cells: number) =>
    Math.max(Math.min(half ? Math.round(at - 1) : 2 * Math.floor(at / 2), 2 * cells - 2), 0);
  return [along(x, drawing.wide), along(y, drawing.tall), level];
}

function bounds(places: Place[], axis: 0 | 1): [first: number, span: number] {
  const all = places.map((place) => place[axis]);
  return all.length ? [Math.min(...all), Math.max(...all) - Math.min(...all) + 2] : [0, 0];
}

/** The fewest whole tiles across and down that hold these places. */
export function extent(places: Place[]): number[] {
  return ([0, 1] as const).map((axis) => Math.ceil(bounds(places, axis)[1] / 2));
}

/** The same shape in the middle of another grid, which must be large enough. */
export function centred(places: Place[], wide: number, tall: number): Drawing {
  const [right, down] = [wide, tall].map((cells, axis) => {
    const [first, span] = bounds(places, axis as 0 | 1);
    return Math.floor(cells - span / 2) - first;
  });
  return { places: places.map(([x, y, level]) => [x + right, y + down, level]), wide, tall };
}

/** A layout with a margin of whole tiles all round, on a grid of about `room` tiles across. */
export function drawingOf({ positions }: Layout, room: number): Drawing {
  const [wide, tall] = extent(positions);
  return centred(positions, wide + 2 * Math.max(Math.floor((room - wide) / 2), 1), tall + 2);
}
