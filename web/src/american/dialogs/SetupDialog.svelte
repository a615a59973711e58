<script lang="ts">
import { untrack } from "svelte";
import { PRACTICE } from "../../cards/links";
import { t } from "../../shared/messages";
import Dialog from "../../shared/ui/Dialog.svelte";
import Segments from "../../shared/ui/Segments.svelte";
import { lastSetup } from "../setup";
import type { Setup } from "../types";
import RulesForm from "./RulesForm.svelte";

interface Props {
  /** Whether starting ends a table at which something has been played. */
  leaves: boolean;
  /** The card that a link asked for. */
  card?: string;
  onstart: (setup: Setup) => void;
  onclose: () => void;
}

let { leaves, card, onstart, onclose }: Props = $props();

const LEVELS = ["beginner", "casual", "strong"] as const;

const last = lastSetup();
const asked = untrack(() => card);
if (asked) last.card = asked === PRACTICE ? null : asked;

let setup = $state(last);
let level = $state(last.bots[0]);
</script>

<Dialog title={t("setup.title")} {onclose}>
  <RulesForm bind:rules={setup}>
    <Segments
      label={t("setup.bots")}
      options={LEVELS.map((each) => [each, t(`level.${each}`), t(`level.${each}.text`)])}
      bind:value={level}
    />
  </RulesForm>
  {#snippet footer()}
    {#if leaves}
      <p class="muted">{t("setup.leaves")}</p>
    {/if}
    <button
      type="button"
      class="button primary"
      data-first
      onclick={() => onstart({ ...setup, bots: [level, level, level] })}
    >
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
