<script lang="ts">
import type { Place } from "../types";
import { DEPTH, outline, planBoard } from "./geometry";

/** A layout in miniature. With `remaining`, only those tiles are drawn. */
let { places, remaining }: { places: Place[]; remaining?: number[] } = $props();

const plan = $derived(planBoard(places));
const top = $derived(Math.max(...places.map(([, , level]) => level), 1));
// One path for each level, since a gallery shows thousands of tiles.
const levels = $derived.by(() => {
  const paths = new Map<number, string>();
  for (const tile of remaining ?? places.keys()) {
    const level = places[tile][2];
    paths.set(level, (paths.get(level) ?? "") + outline(plan.spots[tile]));
  }
  return [...paths].sort(([a], [b]) => a - b);
});
</script>

<svg viewBox="-0.1 -0.1 {plan.width + 0.3} {plan.height + 0.3}" aria-hidden="true">
  {#each levels as [level, d] (level)}
    <path class="side" {d} transform="translate({DEPTH * 1.5} {DEPTH * 1.5})" />
    <path {d} style:--lit="{(100 * level) / top}%" />
  {/each}
</svg>

<style>
svg {
  display: block;
  width: 100%;
  height: 100%;
}

path {
  fill: color-mix(in srgb, #fffdf5 var(--lit), #d9c79a);
  stroke: #6b5a36;
  stroke-width: 0.05;
}

.side {
  fill: #54431f;
  stroke: none;
}
</style>
