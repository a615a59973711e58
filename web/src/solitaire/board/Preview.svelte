<script lang="ts">
import type { Place } from "../types";
import { DEPTH, planBoard, TILE_HEIGHT } from "./geometry";

/** A layout in miniature. With `remaining`, only those tiles are drawn. */
let { places, remaining }: { places: Place[]; remaining?: number[] } = $props();

const plan = $derived(planBoard(places));
const top = $derived(Math.max(...places.map(([, , level]) => level), 1));
const tiles = $derived(
  [...(remaining ?? places.keys())].sort((a, b) => plan.spots[a].layer - plan.spots[b].layer),
);
</script>

<svg viewBox="-0.1 -0.1 {plan.width + 0.3} {plan.height + 0.3}" aria-hidden="true">
  {#each tiles as tile (tile)}
    {const { left: x, top: y } = $derived(plan.spots[tile])}
    <rect
      class="side"
      x={x + DEPTH * 1.5}
      y={y + DEPTH * 1.5}
      width="1"
      height={TILE_HEIGHT}
      rx="0.14"
    />
    <rect
      {x}
      {y}
      width="1"
      height={TILE_HEIGHT}
      rx="0.14"
      style:--lit="{(100 * places[tile][2]) / top}%"
    />
  {/each}
</svg>

<style>
svg {
  display: block;
  width: 100%;
  height: 100%;
}

rect {
  fill: color-mix(in srgb, #fffdf5 var(--lit), #cdb988);
  stroke: #6b5a36;
  stroke-width: 0.05;
}

.side {
  fill: #54431f;
  stroke: none;
}
</style>
