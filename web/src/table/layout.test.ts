import { describe, expect, test } from "vitest";
import { wallOf } from "./backs";
import { type Box, box, LONG } from "./boxes";
import { layOut } from "./layout";
import { grid, heap, river, rivers } from "./pools";
import { Seating } from "./seats";
import { sizesFor } from "./sizes";

// A screen, and the felt that it leaves.
const FELTS = [
  [360, 640, 354, 360],
  [390, 844, 384, 530],
  [844, 390, 588, 310],
  [1024, 768, 696, 530],
  [1440, 900, 1390, 640],
];
const FULLEST = [4, 3, 3, 3].map((size) => ({ codes: Array(size).fill(null) }));

const overlap = (a: Box, b: Box) =>
  Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x) > 1 &&
  Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y) > 1;

function expectApart(boxes: Box[], within: Box): void {
  for (const [at, it] of boxes.entries()) {
    expect(boxes.slice(at + 1).filter((other) => overlap(it, other))).toEqual([]);
    const beyond = [it.x + it.w - within.x - within.w, it.y + it.h - within.y - within.h];
    expect(Math.max(within.x - it.x, within.y - it.y, ...beyond)).toBeLessThanOrEqual(1);
  }
}

describe.each(FELTS)("on a screen of %i by %i", (across, down, width, height) => {
  const sizes = sizesFor(across, down);
  const planFor = (count: number, groups = FULLEST) => {
    const seating = new Seating(count, 0, 0);
    const shown = seating.seats.map((seat) => [seating.side(seat), groups]);
    return layOut(width, height, sizes, Object.fromEntries(shown));
  };

  test.each([2, 3, 4])(
    "%i seats with four exposures each keep their size, and lie apart",
    (count) => {
      const { seats, wall, exposure } = planFor(count);
      const parts = Object.values(seats).flatMap(({ plate, rack, groups }) => [
        plate,
        rack ?? [],
        groups,
      ]);
      expect(Object.keys(seats)).toHaveLength(count);
      expect(exposure).toBeGreaterThanOrEqual(sizes.exposure);
      expectApart([wall, ...parts.flat()], box(0, 0, width, height));
    },
  );

  test("three who keep their places among four leave one side bare", () => {
    const { seats } = layOut(width, height, sizes, { you: [], right: FULLEST, across: FULLEST });
    expect(Object.keys(seats).sort()).toEqual(["across", "right", "you"]);
  });

  test("a heap and the grid keep clear of the hub", () => {
    const { middle, discard } = planFor(4);
    for (const { tile, hub, spots } of [heap(middle, discard), grid(middle, discard, 36)]) {
      expect(tile).toBeGreaterThanOrEqual(sizes.discard);
      expectApart([hub, ...spots.map(({ x, y }) => box(x, y, tile, tile * LONG))], middle);
    }
  });

  test("twice the discards that fit still leave the corner with the index bare", () => {
    const { middle, discard } = planFor(4);
    const streams = rivers(middle, discard);
    const step = (side: "you" | "left" | "right") => {
      const turned = Number(side !== "you");
      const twice = 2 * streams.per[turned] * streams.lines[turned];
      const [first, second] = river(streams, side, twice);
      return (side === "you" ? second.x - first.x : second.y - first.y) / streams.tile;
    };
    expect(Math.min(step("you"), step("left"), step("right"))).toBeGreaterThan(0.3);
  });

  test("each seat's discards keep to their own side, however many there are", () => {
    const { middle, discard } = planFor(4);
    const streams = rivers(middle, discard);
    const { tile } = streams;
    for (const count of [1, 12, 22, 40]) {
      const extents = (["you", "right", "across", "left"] as const).map((side, at) => {
        const spots = river(streams, side, count);
        const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
        const [x, y] = [Math.min(...xs), Math.min(...ys)];
        const [w, h] = at % 2 ? [tile * LONG, tile] : [tile, tile * LONG];
        expect(spots).toHaveLength(count);
        return box(x, y, Math.max(...xs) - x + w, Math.max(...ys) - y + h);
      });
      expectApart([streams.hub, ...extents], middle);
    }
  });
});

test("a wall with uneven sides draws each tile that is left, and no other", () => {
  const stacks = [
    [0, 0, 1, 2, 2],
    [2, 2, 2, 2],
    [2, 2, 2, 2],
    [2, 2, 0, 0],
  ];
  const wall = { left: 25, stacks, break_seat: 0, break_after: 0 };
  const { layers } = wallOf(wall, 0, box(0, 0, 300, 300), 12);
  expect(layers.flatMap(([paint, boxes]) => (paint === "back" ? boxes : []))).toHaveLength(25);
});
