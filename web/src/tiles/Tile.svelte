<script lang="ts">
import { settings } from "../browser/settings.svelte";
import type { TileCode } from "./codes";
import { tileImage } from "./image";

interface Props {
  /** Null shows the back. */
  code: TileCode | null;
  index?: boolean;
}

let { code, index = true }: Props = $props();
</script>

<span class={["tile", { down: code === null }]} aria-hidden="true">
  <img src={tileImage(code, index, settings.tiles)} alt="" draggable="false" decoding="sync">
</span>

<style>
.tile {
  --_width: var(--tile-width, 48px);
  --_depth: var(--tile-depth, calc(var(--_width) * 0.12));
  --_radius: calc(var(--_width) * 0.11);
  --_line: max(0.7px, var(--_width) * 0.009);
  --_edge: var(--tile-edge, #7d6f50);
  --_ivory: var(--tile-side, #dfd1ae);
  --_jade: var(--tile-back, #1f8a66);
  --_face: var(--tile-face, #f9f3e1);
  --_upper: var(--_ivory);
  --_lower: var(--_jade);
  --_seam: calc(var(--_depth) * 0.58);
  --_rest: calc(var(--_depth) - var(--_seam));
  --_gleam: rgb(255 255 255 / 0.9);
  --_shade: rgb(120 90 30 / 0.24);

  position: relative;
  display: grid;
  grid-template: 100% / 100%;
  flex: none;
  width: var(--_width);
  height: calc(var(--_width) * 4 / 3);
  border-radius: var(--_radius);
  pointer-events: none;
  user-select: none;
  /* Unblurred copies of the face, stepped along the diagonal, extrude it with no more nodes. */
  box-shadow:
    calc(var(--_seam) / 3) calc(var(--_seam) / 3) var(--_upper),
    calc(var(--_seam) * 2 / 3) calc(var(--_seam) * 2 / 3) var(--_upper),
    var(--_seam) var(--_seam) var(--_upper),
    calc(var(--_seam) + var(--_rest) / 3) calc(var(--_seam) + var(--_rest) / 3) var(--_lower),
    calc(var(--_depth) - var(--_line)) calc(var(--_depth) - var(--_line)) var(--_lower),
    var(--_depth) var(--_depth) color-mix(in srgb, var(--_lower) 55%, black);
}

.down {
  --_edge: color-mix(in srgb, var(--_jade) 50%, black);
  --_face: var(--_jade);
  --_upper: color-mix(in srgb, var(--_jade) 80%, black);
  --_lower: var(--_ivory);
  --_seam: calc(var(--_depth) * 0.42);
  --_gleam: rgb(255 255 255 / 0.4);
  --_shade: rgb(0 0 0 / 0.25);
}

/* Shades the near side, so that the two sides meet in a corner. A skew would slow a full board. */
.tile::before {
  --_tall: calc(var(--_depth) + var(--_radius) * 0.3);
  --_mitre: calc(var(--_tall) * 0.71);
  content: "";
  grid-area: 1 / 1;
  align-self: end;
  height: var(--_tall);
  margin: 0 calc(var(--_depth) * -1) calc(var(--_depth) * -1) calc(var(--_radius) * 0.3);
  background: linear-gradient(
    45deg,
    transparent var(--_mitre),
    rgb(50 35 10 / 0.2) calc(var(--_mitre) + 6%) calc(94% - var(--_mitre)),
    transparent calc(100% - var(--_mitre))
  );
}

img {
  grid-area: 1 / 1;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  background:
    linear-gradient(150deg, color-mix(in srgb, var(--_gleam) 55%, transparent), transparent 55%),
    var(--_face);
  box-shadow:
    inset calc(var(--_width) * 0.025) calc(var(--_width) * 0.03) calc(var(--_width) * 0.02)
    var(--_gleam),
    inset calc(var(--_width) * -0.025) calc(var(--_width) * -0.03) calc(var(--_width) * 0.04)
    var(--_shade);
}

.tile::after {
  content: "";
  grid-area: 1 / 1;
  border-radius: inherit;
  background: var(--tile-wash, transparent);
  box-shadow: inset 0 0 0 var(--_line) var(--_edge);
}
</style>
