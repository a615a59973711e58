import { expect, test } from "vitest";
import type { Place } from "../types";
import { DEPTH, planBoard } from "./geometry";

const besideStack = (levels: number): Place[] => [
  [0, 0, 0],
  ...Array.from({ length: levels }, (_, level): Place => [2, 0, level]),
];

test.each([5, 8, 30])("a stack of %i leaves the middle of its low neighbour in view", (levels) => {
  const [low, ...stack] = planBoard(besideStack(levels)).spots;
  expect(Math.min(...stack.map(({ left }) => left))).toBeGreaterThan(low.left + 0.5);
});

test("tiles keep their thickness where nothing would be hidden", () => {
  expect(planBoard(besideStack(4)).depth).toBe(DEPTH);
});
