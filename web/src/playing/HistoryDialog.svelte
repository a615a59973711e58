<script lang="ts">
import Dialog from "../shared/ui/Dialog.svelte";
import TableTile from "../table/TableTile.svelte";
import type { TablePlay } from "./play.svelte";
import type { HappeningOf, TableMoment } from "./types";

/** `opening` tells how the first East was chosen. */
interface Props {
  play: TablePlay;
  title: string;
  opening: string;
  happenings?: HappeningOf<TableMoment>[];
  onclose: () => void;
}

let { play, title, opening, happenings = play.view.happenings, onclose }: Props = $props();

const told = $derived(
  happenings
    .filter((it) => it.kind !== "drew" || it.tile)
    .map((it) => ({ text: play.describe(it), tile: it.tile })),
);
const lines = $derived([{ text: opening, tile: null }, ...told].filter((it) => it.text).reverse());
</script>

<Dialog {title} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll here) -->
  <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: as above -->
  <ol reversed tabindex="0" aria-label={title}>
    {#each lines as { text, tile }, at (at)}
      <li>
        <div>
          <span>{text}</span>
          {#if tile}
            <TableTile code={tile} />
          {/if}
        </div>
      </li>
    {/each}
  </ol>
</Dialog>

<style>
ol {
  --tile-width: 1.4rem;
  margin: 0;
  padding-left: 2.2em;
  font-size: 0.9375rem;
  line-height: 1.25;
}

li + li {
  border-top: 1px solid var(--line);
}

div {
  display: flex;
  justify-content: space-between;
  align-items: center;
  gap: 0.5rem;
  padding: 0.15rem 0.15rem 0.2rem 0.25rem;
}

span {
  padding-block: 0.3rem;
  overflow-wrap: anywhere;
}

li::marker {
  color: var(--muted);
  font-size: 0.8em;
}
</style>
