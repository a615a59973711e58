import { type Pace, settings } from "../shared/settings/settings.svelte";

/** How long a discard stays live when nothing stops play, and how long a bot takes over a step. */
const TIMES: Record<Pace, { live: number; step: number }> = {
  unhurried: { live: 3600, step: 1200 },
  steady: { live: 2000, step: 700 },
  brisk: { live: 1000, step: 320 },
  fastest: { live: 120, step: 0 },
};

export function pace(): { live: number; step: number } {
  return TIMES[settings.pace];
}
