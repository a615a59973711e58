import { recall, remember } from "../shared/storage";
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
  const kept = recall(KEY);
  return { ...USUAL_SETUP, ...(typeof kept === "object" ? kept : null) };
}

export function keepSetup(setup: Setup): void {
  remember(KEY, setup);
}
