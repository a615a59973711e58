<script lang="ts">
import Dialog from "../shared/ui/Dialog.svelte";
import type { TablePlay } from "./play.svelte";

/** `opening` tells how the first East was chosen. */
interface Props {
  play: TablePlay;
  title: string;
  opening: string;
  onclose: () => void;
}

let { play, title, opening, onclose }: Props = $props();

const told = $derived(
  play.view.happenings.filter((it) => it.kind !== "drew" || it.tile).map((it) => play.describe(it)),
);
const lines = $derived([opening, ...told].filter(Boolean).reverse());
</script>

<Dialog {title} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll here) -->
  <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: as above -->
  <ol reversed tabindex="0" aria-label={title}>
    {#each lines as line, at (at)}
      <li>{line}</li>
    {/each}
  </ol>
</Dialog>

<style>
ol {
  margin: 0;
  padding-left: 2.2em;
  line-height: 1.6;
}

li::marker {
  color: var(--muted);
  font-size: 0.8em;
}
</style>
