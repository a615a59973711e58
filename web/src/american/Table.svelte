<script lang="ts">
import { untrack } from "svelte";
import { tellEast } from "../playing/firstEast";
import HistoryDialog from "../playing/HistoryDialog.svelte";
import PlayingTable from "../playing/PlayingTable.svelte";
import type { TableProps } from "../playing/types";
import { named, t } from "../shared/messages";
import { route } from "../shared/router.svelte";
import { settings } from "../shared/settings/settings.svelte";
import Dialog from "../shared/ui/Dialog.svelte";
import IconButton from "../shared/ui/IconButton.svelte";
import type { MenuItem } from "../shared/ui/Menu.svelte";
import { roomy } from "../table/TableFrame.svelte";
import Charleston from "./Charleston.svelte";
import CardPanel from "./card/CardPanel.svelte";
import Nearest from "./card/Nearest.svelte";
import { choicesFor } from "./choices";
import ChallengeDialog from "./dialogs/ChallengeDialog.svelte";
import ResultDialog from "./dialogs/ResultDialog.svelte";
import { FACES } from "./names";
import { isEmptyCourtesy } from "./narration";
import Outlook from "./Outlook.svelte";
import Player from "./Player.svelte";
import { Play } from "./play.svelte";
import { promptFor, situationOf } from "./prompts";
import type { Table } from "./types";

let {
  table,
  held = false,
  notice = "",
  onsetup,
  ongone = () => {},
  party,
}: TableProps<Table> = $props();

// A new table is a new component.
const play = untrack(() => new Play(table, ongone, party));
let dialog = $state<string | null>(null);
const open = (name: typeof dialog) => () => (dialog = name);

const { view } = $derived(play);
const { number, sequence } = $derived(play.session.moment);
const challenge: MenuItem = {
  icon: "warning",
  label: t("challenge.title"),
  use: open("challenge"),
};

// Among friends it is the server that decides which discards to stop for.
$effect(() => {
  const wishes = { pinned: play.pins.lines, always_ask: settings.alwaysAsk };
  untrack(() => party?.send({ kind: "wish", ...wishes }));
});

function setUp(): void {
  dialog = null;
  onsetup?.(number > 1 || sequence > 0);
}
</script>

{#snippet charleston()}
  {#if view.passing}
    <Charleston {play} passing={view.passing} />
  {/if}
{/snippet}

<PlayingTable
  {play}
  {held}
  {notice}
  bind:dialog
  game={t("american.title")}
  title={t("american.game", { number })}
  detail={named(table.card.title)}
  wall={view.wall}
  dice={view.dice}
  faces={FACES}
  prompt={promptFor(play, open("result"))}
  situation={situationOf(play)}
  choices={choicesFor(play)}
  pool={view.passing ? charleston : undefined}
  onkey={(key) => key === "c" && play.call()}
  menu={[
    ...(view.options.strict && !play.seating.watching ? [challenge] : []),
    { icon: "list", label: t("table.history"), use: open("history") },
  ]}
  aloneMenu={[
    { icon: "new", label: t("setup.title"), note: t("setup.note"), use: setUp },
    {
      icon: "card",
      label: t("home.cards"),
      note: t("setup.manage"),
      use: () => route.go("/american/cards"),
    },
    {
      icon: "pencil",
      label: t("kit.title"),
      note: t("kit.note"),
      use: () => route.go("/american/toolkit"),
    },
  ]}
>
  {#snippet buttons()}
    {#if !roomy.current}
      <IconButton icon="card" label={t("card.title")} onclick={open("card")} />
    {/if}
  {/snippet}

  {#snippet seat(side)}
    <Player {play} {side} />
  {/snippet}

  {#snippet aside()}
    {#if roomy.current}
      <CardPanel {play} beside />
    {:else if !play.seating.watching}
      <Nearest {play} onopen={open("card")} />
    {/if}
  {/snippet}

  {#snippet outlook(advice)}
    {#if "lines" in advice}
      <Outlook {play} {advice} />
    {/if}
  {/snippet}

  {#snippet dialogs()}
    {#if dialog === "result" && view.result}
      <ResultDialog {play} result={view.result} onclose={open(null)} />
    {:else if dialog === "card"}
      <Dialog title={t("card.title")} onclose={open(null)}><CardPanel {play} /></Dialog>
    {:else if dialog === "challenge"}
      <ChallengeDialog {play} onclose={open(null)} />
    {:else if dialog === "history"}
      <HistoryDialog
        {play}
        title={t("table.history")}
        opening={tellEast(view.east_rolls, play.seating)}
        happenings={view.happenings.filter((it) => !isEmptyCourtesy(it))}
        onclose={open(null)}
      />
    {/if}
  {/snippet}
</PlayingTable>
