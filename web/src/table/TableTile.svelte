<script lang="ts">
import { settings } from "../browser/settings.svelte";
import type { TileCode } from "../tiles/codes";
import { tileImage } from "../tiles/image";
import { pointing } from "./pointing.svelte";
import type { Side } from "./seats";

/** A tile on the table, seen from the player's chair. A `ghost` stands for one that is not there. */
interface Props {
  code: TileCode | null;
  ghost?: boolean;
  /** Leaves off the mark of a copy, on a tile that is marked in another way. */
  unmarked?: boolean;
  /** Before a side seat, it lies the way that its owner reads it. */
  side?: Side;
  /** In degrees. */
  tilt?: number;
}

let { code, ghost = false, unmarked = false, side, tilt }: Props = $props();

const pointed = $derived(!ghost && !unmarked && pointing.isAt(code));
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (choosing a tile marks its copies too) -->
<span
  class={[side, { ghost, down: !code, pointed }]}
  style:rotate={tilt ? `${tilt}deg` : undefined}
  data-code={code}
  onpointerenter={(event) => pointing.enter(code, event)}
  onpointerleave={(event) => pointing.leave(event)}
>
  <img src={tileImage(code, settings.index, settings.tiles)} alt="" decoding="sync">
</span>

<style>
span {
  --long: calc(var(--tile-width) * 4 / 3);
  --edge: calc(var(--tile-width) * var(--tile-edge-shows, 0.14));
  display: block;
  flex: none;
  width: var(--tile-width);
  height: var(--long);
  border-radius: calc(var(--tile-width) * 0.12);
  background: linear-gradient(165deg, #ffffffcc, #ffffff00 45%, #8a6a2a1c) var(--tile-face);
  box-shadow:
    inset 0 0 0 0.7px var(--tile-edge),
    inset 0 0 0 99px var(--tile-wash, transparent),
    0 calc(var(--edge) * 0.55) var(--tile-side),
    0 var(--edge) var(--tile-back),
    1px calc(var(--edge) + 1px) 3px var(--shadow);
  forced-color-adjust: none;
}

img {
  display: block;
  width: var(--tile-width);
  height: var(--long);
  pointer-events: none;
}

.left,
.right {
  position: relative;
  width: var(--long);
  height: var(--tile-width);
}

:is(.left, .right) img {
  position: absolute;
  top: calc(var(--tile-width) / -6);
  left: calc(var(--tile-width) / 6);
  rotate: 90deg;
}

.right img {
  rotate: -90deg;
}

.down {
  background: var(--tile-back);
}

.pointed {
  --tile-wash: rgb(60 160 255 / 0.22);
  outline: 2px solid #0a6fe0;
  outline-offset: -2px;
}

.ghost {
  background: #c3cfd1;
  box-shadow: none;
  outline: 1.5px dashed #1d2440;
  outline-offset: -1.5px;
  scale: 0.9;
}

.ghost img {
  opacity: 0.85;
}
</style>
