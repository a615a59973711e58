import { expect, test } from "vitest";
import { centred, type Drawing, lay, lift, MAX_TILES, overlaps, snap, tileAt } from "./drawing";

const EMPTY: Drawing = { places: [], wide: 6, tall: 4 };
const NONE = { across: false, down: false };
const BOTH = { across: true, down: true };

test("mirrors lay a tile in each quarter, and only once on an axis", () => {
  expect(lay(EMPTY, [0, 0, 1], BOTH).places.map(String)).toEqual([
    "0,0,1",
    "0,6,1",
    "10,0,1",
    "10,6,1",
  ]);
  expect(lay(EMPTY, [5, 3, 0], BOTH).places).toEqual([[5, 3, 0]]);
});

test("no strokes make tiles overlap, leave the grid or break the symmetry", () => {
  let [drawing, state] = [EMPTY, 1];
  const chance = (limit: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return (state / 2_147_483_647) * limit;
  };
  for (let stroke = 0; stroke < 600; stroke++) {
    const point = [chance(16) - 2, chance(12) - 2, Math.floor(chance(3))];
    const tile = tileAt(drawing, point);
    const spot = snap(drawing, point, chance(2) < 1);
    drawing = tile ? lift(drawing, tile, BOTH) : lay(drawing, spot, BOTH);
    const { places } = drawing;
    expect(places.filter((a) => places.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
    expect(places.filter(([x, y]) => x < 0 || x > 10 || y < 0 || y > 6)).toEqual([]);
    expect(places.map(([x, y, z]) => `${[10 - x, y, z]}`).sort()).toEqual(
      places.map(String).sort(),
    );
  }
  expect(drawing.places.length).toBeGreaterThan(10);
});

test("a tile snaps to the grid, to a half step, or onto the tile below", () => {
  const drawing = lay(EMPTY, [3, 1, 0], NONE);
  expect(snap(drawing, [3.9, 2.1, 0], false)).toEqual([2, 2, 0]);
  expect(snap(drawing, [3.9, 2.1, 1], false)).toEqual([3, 1, 1]);
  expect(snap(drawing, [4.9, 2.1, 1], true)).toEqual([4, 1, 1]);
});

test("a full layout takes no more tiles", () => {
  const places = Array.from({ length: MAX_TILES }, (_, n) => [2 * n, 0, 0]);
  expect(lay({ ...EMPTY, places }, [0, 4, 0], NONE).places).toHaveLength(MAX_TILES);
});

test("a resized grid keeps the shape, with the mirrors at its middle", () => {
  const pair = [
    [0, 0, 0],
    [2, 0, 0],
  ];
  expect(centred(pair, 5, 3).places.map(String)).toEqual(["3,2,0", "5,2,0"]);
});
