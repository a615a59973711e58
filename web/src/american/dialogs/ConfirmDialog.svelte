<script lang="ts">
import { t } from "../../shared/messages";
import Dialog from "../../shared/ui/Dialog.svelte";
import { settling } from "../../table/settling";
import type { Confirmation, Play } from "../play.svelte";

let { play, confirmation }: { play: Play; confirmation: Confirmation } = $props();

function cancel(): void {
  play.confirming = null;
}
</script>

<Dialog title={t(`confirm.${confirmation.about}`)} onclose={cancel}>
  <p>{t(`confirm.${confirmation.about}.text`)}</p>
  {#snippet footer()}
    <button type="button" class="button" data-first onclick={cancel}>{t("app.cancel")}</button>
    <button
      type="button"
      class="button danger"
      onclick={() => play.act(confirmation.action)}
      {@attach settling()}
    >
      {t(`confirm.${confirmation.about}.yes`)}
    </button>
  {/snippet}
</Dialog>
