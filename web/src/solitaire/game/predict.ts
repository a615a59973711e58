import type { Action, GameState } from "../types";

/** The state that the server will reach once it has these actions. */
export function predict(confirmed: GameState, pending: Action[]): GameState {
  // An action of an earlier turn is in `confirmed` already: another answer overtook its own.
  return pending.reduce(
    (state, action) => (action.turn === state.turn ? after(state, action) : state),
    confirmed,
  );
}

function after(state: GameState, { kind, pair }: Action): GameState {
  const next = { ...state, turn: state.turn + 1 };
  if (pair) {
    const steps = [...state.steps.slice(0, state.at + 1), { pair }];
    return { ...next, steps, at: state.at + 1, moved: true };
  }
  if (kind === "undo") return { ...next, at: state.at - 1 };
  if (kind === "redo") return { ...next, at: state.at + 1 };
  if (kind === "restart") return { ...next, steps: state.steps.slice(0, 1), at: 0, elapsed_ms: 0 };
  return state;
}
