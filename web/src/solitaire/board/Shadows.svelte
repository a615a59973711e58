<script lang="ts">
import type { Spot } from "./geometry";

/** What `tiles` cast. A whole level's shadows pass beneath all of its tiles, so they lie together. */
let { spots, tiles }: { spots: Spot[]; tiles: number[] } = $props();

const layers = $derived(new Set(spots.map((spot) => spot.shadowLayer)));
</script>

{#each layers as layer (layer)}
  <div style:z-index={layer}>
    {#each tiles.filter((tile) => spots[tile].shadowLayer === layer) as tile (tile)}
      <i style:--left={spots[tile].left} style:--top={spots[tile].top}></i>
    {/each}
  </div>
{/each}

<style>
/* The unseen outline fixes the layer's bounds. If they moved, every shadow would be drawn again. */
div {
  --unit: calc(var(--tile-width) / 100);
  position: absolute;
  inset: 0;
  display: grid;
  outline: 1px solid transparent;
  outline-offset: var(--tile-width);
  pointer-events: none;
  forced-color-adjust: none;
}

/* A close shadow all round marks a level's top and left edges; the cast one marks the others. */
i {
  grid-area: 1 / 1;
  width: var(--tile-width);
  height: calc(var(--tile-width) * 4 / 3);
  margin: calc(var(--tile-width) * var(--top)) 0 0 calc(var(--tile-width) * var(--left));
  border-radius: calc(var(--unit) * 11);
  box-shadow:
    0 0 calc(var(--unit) * 3) calc(var(--unit) * 2) var(--shadow),
    0 0 calc(var(--unit) * 12) calc(var(--unit) * 6) var(--shadow),
    calc(var(--unit) * 23) calc(var(--unit) * 23) calc(var(--unit) * 14) calc(var(--unit) * 3)
    var(--shadow);
}
</style>
