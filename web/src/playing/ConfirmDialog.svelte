<script lang="ts">
import { t } from "../shared/messages";
import Dialog from "../shared/ui/Dialog.svelte";
import { settling } from "../table/settling";
import type { Confirmation, TablePlay } from "./play.svelte";
import type { ActionOf, TableMoment } from "./types";

let { play, confirmation }: { play: TablePlay; confirmation: Confirmation<ActionOf<TableMoment>> } =
  $props();

function cancel(): void {
  play.confirming = null;
}
</script>

<Dialog title={confirmation.title} onclose={cancel}>
  <p>{confirmation.text}</p>
  {#snippet footer()}
    <button type="button" class="button" data-first onclick={cancel}>{t("app.cancel")}</button>
    <button
      type="button"
      class="button danger"
      onclick={() => play.act(confirmation.action)}
      {@attach settling()}
    >
      {confirmation.yes}
    </button>
  {/snippet}
</Dialog>
