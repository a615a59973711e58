<script lang="ts">
import type { TileCode } from "../shared/tiles/codes";
import TableTile from "./TableTile.svelte";

/** Tiles side by side, spoken as one thing. */
let { codes, label }: { codes: (TileCode | null)[]; label: string } = $props();
</script>

<span role="img" aria-label={label}>
  {#each codes as code, at (at)}
    <TableTile {code} />
  {/each}
</span>

<style>
span {
  display: flex;
  padding: 0 calc(var(--tile-width) * 0.09) calc(var(--tile-width) * 0.09) 0;
}
</style>
