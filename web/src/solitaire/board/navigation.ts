import type { Position } from "../game/position";
import type { Place } from "../types";

export type Direction = [x: number, y: number];

/** The tiles with at least a quarter in plain view. */
export function visibleTiles(places: Place[], position: Position): number[] {
  return position.tiles.filter((tile) => {
    const [x, y] = places[tile];
    const covers = position.covering(tile).map((other) => places[other]);
    const hidden = (atX: number, atY: number) =>
      covers.some(
        ([left, top]) => atX - left >= 0 && atX - left < 2 && atY - top >= 0 && atY - top < 2,
      );
    return !(hidden(x, y) && hidden(x + 1, y) && hidden(x, y + 1) && hidden(x + 1, y + 1));
  });
}

function cheapest(tiles: number[], cost: (tile: number) => number): number | undefined {
  const priced = tiles.map((tile) => [cost(tile), tile]).filter(([price]) => price < Infinity);
  return priced.sort(([a], [b]) => a - b)[0]?.[1];
}

/**
 * The next tile in a direction. Left and right stop at every tile of a row, and up and down at
 * every row, so that no tile is out of reach: going by distance alone misses lone corners.
 */
export function neighbour(
  places: Place[],
  tiles: number[],
  from: number,
  [towardX, towardY]: Direction,
): number | undefined {
  const row = (tile: number) => Math.floor(places[tile][1] / 2);
  const offset = (tile: number) => [0, 1].map((axis) => places[tile][axis] - places[from][axis]);
  if (towardY) {
    const rowsAhead = (tile: number) => (row(tile) - row(from)) * towardY;
    const ahead = tiles.filter((tile) => rowsAhead(tile) > 0);
    const fewest = Math.min(...ahead.map(rowsAhead));
    const nextRow = ahead.filter((tile) => rowsAhead(tile) === fewest);
    return nearest(places, nextRow, from);
  }
  const inRow = cheapest(tiles, (tile) => {
    const [x, y] = offset(tile);
    const ahead = (x + y / 4) * towardX; // half a tile lower counts as a little further right
    return row(tile) === row(from) && ahead > 0 ? ahead : Infinity;
  });
  return (
    inRow ??
    cheapest(tiles, (tile) => {
      const [x, y] = offset(tile);
      return x * towardX > 0 ? Math.abs(x) + 2 * Math.abs(y) : Infinity;
    })
  );
}

export function nearest(places: Place[], tiles: number[], to: number): number | undefined {
  const [x, y] = places[to];
  return cheapest(tiles, (tile) => Math.hypot(places[tile][0] - x, places[tile][1] - y));
}

/** The next or previous of `tiles` in reading order, going round at the ends. */
export function following(
  places: Place[],
  tiles: number[],
  from: number,
  step: 1 | -1,
): number | undefined {
  const ring = [...new Set([...tiles, from])].sort(
    (a, b) => places[a][1] - places[b][1] || places[a][0] - places[b][0],
  );
  return ring.at((ring.indexOf(from) + step) % ring.length);
}
