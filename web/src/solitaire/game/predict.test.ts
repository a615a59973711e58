import { expect, test } from "vitest";
import type { Action, GameState } from "../types";
import { predict } from "./predict";

const DEAL = { faces: ["1p", "1p", "2p", "2p"] };
const START = { turn: 0, at: 0, steps: [DEAL], moved: false, elapsed_ms: 900 } as GameState;

const inOrder = (...moves: (Action["kind"] | number[])[]) =>
  moves.map(
    (move, turn) =>
      (Array.isArray(move) ? { turn, kind: "match", pair: move } : { turn, kind: move }) as Action,
  );

test("an undone match can be redone", () => {
  const steps = [DEAL, { pair: [0, 1] }];
  expect(predict(START, inOrder([0, 1], "undo"))).toMatchObject({ steps, at: 0, moved: true });
  expect(predict(START, inOrder([0, 1], "undo", "redo"))).toMatchObject({ steps, at: 1, turn: 3 });
});

test("a match after an undo ends what could be redone", () => {
  expect(predict(START, inOrder([0, 1], "undo", [2, 3])).steps).toEqual([DEAL, { pair: [2, 3] }]);
});

test("a restart keeps only the deal, and resets the time", () => {
  const state = predict(START, inOrder([0, 1], "restart"));
  expect(state).toMatchObject({ steps: [DEAL], at: 0, elapsed_ms: 0, moved: true });
});

test("a report of the time takes no turn", () => {
  expect(predict(START, inOrder("wait"))).toBe(START);
});

test("an action that the server's state already holds is not applied twice", () => {
  const pending = inOrder([0, 1], [2, 3]);
  expect(predict(predict(START, pending.slice(0, 1)), pending)).toEqual(predict(START, pending));
});
