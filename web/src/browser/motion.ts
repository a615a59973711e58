import { prefersReducedMotion } from "svelte/motion";

/** How long a movement lasts: no time at all for those who ask for less motion. */
export function motion(ms = 200): number {
  return prefersReducedMotion.current ? 0 : ms;
}
