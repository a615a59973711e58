<script lang="ts">
import { t } from "../../shared/messages";
import Dialog from "../../shared/ui/Dialog.svelte";
import { tell, tellEast } from "../narration";
import type { Play } from "../play.svelte";

let { play, onclose }: { play: Play; onclose: () => void } = $props();

const { view, seating } = $derived(play);
const told = $derived(
  view.happenings.filter((it) => it.kind !== "drew" || it.tile).map((it) => tell(it, seating)),
);
const lines = $derived([tellEast(view, seating), ...told].filter(Boolean).reverse());
</script>

<Dialog title={t("table.history")} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll here) -->
  <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: as above -->
  <ol reversed tabindex="0" aria-label={t("table.history")}>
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
