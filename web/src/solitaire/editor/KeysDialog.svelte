<script lang="ts">
import { t } from "../../shared/messages";
import Dialog from "../../shared/ui/Dialog.svelte";

let { onclose }: { onclose: () => void } = $props();

const KEYS = [
  "editor.keys.move",
  "editor.keys.lay",
  "editor.keys.level",
  "editor.keys.modes",
  "keys.undo",
  "keys.zoom",
] as const;
</script>

<Dialog title={t("guide.keys")} {onclose}>
  <dl>
    {#each KEYS as key (key)}
      <dt class="muted">{t(key)}</dt>
      <dd>{t(`${key}.keys`)}</dd>
    {/each}
  </dl>
</Dialog>

<style>
dl {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.6rem 1rem;
  font-size: 0.9375rem;
}

dd {
  font-weight: 600;
  text-align: end;
}
</style>
