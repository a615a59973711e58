<script lang="ts">
import type { Layer } from "./backs";
import type { Box } from "./boxes";

/** However many tiles there are, the browser has only a few shapes to lay out and paint. */
let { layers }: { layers: Layer[] } = $props();

function outline({ x, y, w, h }: Box): string {
  const r = Math.round(Math.min(w, h) * 1.8) / 10;
  const [left, top, wide, tall] = [x + r, y, w - 2 * r, h - 2 * r].map(
    (it) => Math.round(it * 10) / 10,
  );
  const down = `q${r} 0 ${r} ${r}v${tall}q0 ${r}-${r} ${r}`;
  return `M${left} ${top}h${wide}${down}h-${wide}q-${r} 0-${r}-${r}v-${tall}q0-${r} ${r}-${r}z`;
}
</script>

<svg aria-hidden="true">
  {#each layers as [paint, boxes], at (at)}
    <path class={paint} d={boxes.map(outline).join("")} />
  {/each}
</svg>

<style>
svg {
  position: absolute;
  top: 0;
  left: 0;
  width: 1px;
  height: 1px;
  overflow: visible;
  pointer-events: none;
  stroke-width: 0.8;
}

.trace {
  fill: var(--shadow);
  fill-opacity: 0.22;
  stroke: var(--table);
  stroke-width: 1.5;
}

.gleam {
  fill: #ffffff2e;
}

.shade {
  fill: var(--shadow);
  fill-opacity: 0.6;
}

.wood {
  fill: color-mix(in srgb, var(--rail-lit) 85%, #ffc890);
  stroke: #00000066;
}

.ivory {
  fill: var(--tile-face);
  stroke: var(--tile-edge);
}

.back {
  fill: var(--tile-back);
  stroke: color-mix(in srgb, var(--tile-back) 55%, black);
}

.break {
  fill: var(--accent);
  stroke: var(--table-edge);
}
</style>
