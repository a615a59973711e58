/** Changes that the server has yet to take. Each has a key of its own, so that tabs lose none. */

import { randomId } from "../shared/ids";
import { forget, keysUnder, recall, remember } from "../shared/storage";
import type { Change } from "./types";

export interface Unsent {
  key: string;
  change: Change;
  /** Why the server would not take it. It then waits to be mended or dropped. */
  refused?: string;
}

const under = (evening: string) => `evening.unsent.v1.${evening}.`;

let latest = 0;

export function hold(evening: string, change: Change): Unsent {
  latest = Math.max(latest + 1, Date.now());
  const key = `${under(evening)}${latest}.${randomId()}`;
  remember(key, change);
  return { key, change };
}

export function held(evening: string): Unsent[] {
  return keysUnder(under(evening))
    .sort()
    .map((key) => ({ key, change: recall(key) as Change }))
    .filter(({ change }) => change?.kind === "strike" || isWriting(change));
}

export function release({ key }: Unsent): void {
  forget(key);
}

function isWriting(change: Change | null): boolean {
  return change?.kind === "write" && !!change.entry?.outcome;
}
