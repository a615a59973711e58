import { api, type Call, patiently, Refusal } from "../../shared/api/client";
import { forget, keysUnder, recall, remember } from "../../shared/storage";
import type { Action, GameState } from "../types";

// Each open game has a key of its own, or two tabs would overwrite each other's moves.
const PREFIX = "outbox.v1.";

export function keepUnsent(game: string, writer: string, actions: Action[]): void {
  const key = `${PREFIX}${game}.${writer}`;
  if (actions.length) remember(key, actions);
  else forget(key);
}

export function sending(game: string, body: Action): Call<GameState> {
  return (signal) =>
    api.POST("/api/v1/solitaire/games/{game}/actions", {
      params: { path: { game } },
      body,
      signal,
    });
}

/**
 * Sends whatever earlier pages left waiting, and says whether newer play made any move stale.
 * A tab that is still open may send the same actions too; their ids make that harmless.
 */
export async function sendLeftovers(): Promise<boolean> {
  let dropped = false;
  for (const key of keysUnder(PREFIX)) {
    const kept = recall(key);
    const actions: Action[] = Array.isArray(kept) ? [...kept] : [];
    const [game] = key.slice(PREFIX.length).split(".");
    try {
      for (; actions.length; actions.shift()) await patiently(sending(game, actions[0]));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      dropped ||= error.code === "stale" && actions.some(({ kind }) => kind !== "wait");
    }
    if (JSON.stringify(recall(key)) === JSON.stringify(kept)) forget(key);
  }
  return dropped;
}
