<script lang="ts">
import type { TileCode } from "../shared/tiles/codes";
import TableTile from "../table/TableTile.svelte";

/** A finished hand to aim at, with the tiles still to get in grey. */
interface Props {
  title: string;
  detail: string;
  groups: { code: TileCode; held: boolean }[][];
  label: string;
}

let { title, detail, groups, label }: Props = $props();
</script>

<div class="target">
  <p><strong>{title}</strong> <span class="muted">{detail}</span></p>
  <div role="img" aria-label={label}>
    {#each groups as group, at (at)}
      <span>
        {#each group as { code, held }, place (place)}
          <TableTile {code} ghost={!held} />
        {/each}
      </span>
    {/each}
  </div>
</div>

<style>
.target {
  container-type: inline-size;
  font-size: 0.9375rem;
  line-height: 1.25;
}

p {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  column-gap: 1em;
}

[role="img"] {
  --tile-width: 6.3cqw;
  display: flex;
  flex-wrap: wrap;
  gap: 1.2cqw;
  margin-top: 0.2rem;
}

[role="img"] span {
  display: flex;
}
</style>
