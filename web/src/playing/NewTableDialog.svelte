<script lang="ts">
import type { Snippet } from "svelte";
import { t } from "../shared/messages";
import Dialog from "../shared/ui/Dialog.svelte";

interface Props {
  title: string;
  /** What starting would end, if anything. */
  warning: string;
  onstart: () => void;
  onclose: () => void;
  children: Snippet;
}

let { title, warning, onstart, onclose, children }: Props = $props();
</script>

<Dialog {title} {onclose}>
  {@render children()}
  {#snippet footer()}
    {#if warning}
      <p class="muted">{warning}</p>
    {/if}
    <button type="button" class="button primary" data-first onclick={onstart}>
      {t("setup.start")}
    </button>
  {/snippet}
</Dialog>

<style>
p {
  flex: 1;
  font-size: 0.875rem;
}
</style>
