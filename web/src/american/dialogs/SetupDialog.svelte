<script lang="ts">
import { untrack } from "svelte";
import CardPicker from "../../cards/CardPicker.svelte";
import { PRACTICE } from "../../cards/links";
import { t } from "../../shared/messages";
import Dialog from "../../shared/ui/Dialog.svelte";
import Segments from "../../shared/ui/Segments.svelte";
import Switch from "../../shared/ui/Switch.svelte";
import { lastSetup } from "../setup";
import type { Setup } from "../types";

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

const setup = $state(lastSetup());
let level = $state(setup.bots[0]);

const asked = untrack(() => card);
if (asked) setup.card = asked === PRACTICE ? null : asked;
</script>

<Dialog title={t("setup.title")} {onclose}>
  <CardPicker bind:card={setup.card} />
  <Segments
    label={t("setup.bots")}
    options={LEVELS.map((each) => [each, t(`level.${each}`), t(`level.${each}.text`)])}
    bind:value={level}
  />
  <Segments
    label={t("setup.table")}
    options={[
      [false, t("setup.guided"), t("setup.guided.text")],
      [true, t("setup.strict"), t("setup.strict.text")],
    ]}
    bind:value={setup.strict}
  />
  <div>
    <Switch
      label={t("setup.jokerless")}
      text={t("setup.jokerless.text")}
      bind:checked={setup.always_double_jokerless}
    />
  </div>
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
