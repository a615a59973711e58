<script lang="ts">
import { settings } from "../shared/settings/settings.svelte";
import type { TileCode } from "../shared/tiles/codes";
import Tile from "../shared/tiles/Tile.svelte";
import { pointing } from "./pointing.svelte";

/** A tile lying on the table. A `ghost` stands for one that is not there. */
let { code, ghost = false }: { code: TileCode | null; ghost?: boolean } = $props();
</script>

<span
  class={{ ghost, pointed: !ghost && pointing.isAt(code) }}
  data-code={code}
  {...pointing.at(code)}
>
  <Tile {code} index={settings.index} />
</span>

<style>
span {
  --tile-depth: calc(var(--tile-width) * 0.09);
  position: relative;
  display: block;
  flex: none;
  border-radius: calc(var(--tile-width) * 0.11);
}

span::after {
  position: absolute;
  inset: 0;
  border-radius: inherit;
}

.pointed {
  --tile-wash: rgb(60 160 255 / 0.22);
}

.pointed::after {
  content: "";
  border: max(2px, var(--tile-width) * 0.05) solid #0a6fe0;
}

.ghost {
  --tile-depth: 0px;
}

.ghost > :global(*) {
  opacity: 0.42;
}

.ghost::after {
  content: "";
  border: 1px dashed currentColor;
}
</style>
