import { recallOver, remember } from "../shared/storage";
import type { Setup } from "./types";

const KEY = "american.setup.v1";

export const USUAL_SETUP: Setup = {
  card: null,
  bots: ["casual", "casual", "casual"],
  strict: false,
  always_double_jokerless: false,
};

/** The last table's options. The server judges whether they still make sense. */
export function lastSetup(): Setup {
  return recallOver(USUAL_SETUP, KEY);
}

export function keepSetup(setup: Setup): void {
  remember(KEY, setup);
}
