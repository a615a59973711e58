<script lang="ts">
import { untrack } from "svelte";
import { t } from "../messages";
import LevelPicker from "../parties/LevelPicker.svelte";
import type { Level } from "../parties/types";
import Dialog from "../ui/Dialog.svelte";
import type { TablePlay } from "./play.svelte";

/** The options of a new table against bots. A link may have chosen one of them. */
interface Props {
  play: TablePlay;
  linked?: string;
  /** Whether the new table is on its way. The dialog stays, so that the old one is not played on. */
  busy: boolean;
  onstart: (setup: { level: Level }) => void;
}

let { play, linked, busy, onstart }: Props = $props();

const { game, party, moment } = untrack(() => play);
const underWay = (moment.number > 1 || moment.sequence > 0) && !party.view.play?.is_last;
let setup = $state(untrack(() => game.lastSetup(linked)));

function start(): void {
  if (!busy) onstart($state.snapshot(setup));
}
</script>

<Dialog title={t(game.words.setup)} onclose={() => (party.panel = null)}>
  <game.RulesForm bind:setup><LevelPicker bind:level={setup.level} /></game.RulesForm>
  {#snippet footer()}
    {#if underWay}
      <p class="muted">{t(game.words.leaves)}</p>
    {/if}
    <button type="button" class="button primary" aria-disabled={busy} data-first onclick={start}>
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
