<script lang="ts">
import { untrack } from "svelte";
import { settings } from "../browser/settings.svelte";
import { named, t } from "../messages";
import { dotted } from "../messages/format";
import PlayingTable from "../playing/PlayingTable.svelte";
import { roomy } from "../table/TableFrame.svelte";
import Dialog from "../ui/Dialog.svelte";
import IconButton from "../ui/IconButton.svelte";
import Charleston from "./Charleston.svelte";
import CardPanel from "./card/CardPanel.svelte";
import Nearest from "./card/Nearest.svelte";
import { choicesFor } from "./choices";
import ChallengeDialog from "./dialogs/ChallengeDialog.svelte";
import ResultDialog from "./dialogs/ResultDialog.svelte";
import SwapDialog from "./dialogs/SwapDialog.svelte";
import Outlook from "./Outlook.svelte";
import type { Play } from "./play.svelte";
import { promptFor } from "./prompts";

let { play }: { play: Play } = $props();

/** How long a discard that the player could call for stays live, before the draw is made for them. */
const DRAW_MS = { unhurried: 3600, steady: 2000, brisk: 1000, fastest: 120 };

const { view, seating, dialog, wishes } = $derived(play);
const mayChallenge = $derived(view.options.strict && !seating.watching);

$effect(() => {
  if (wishes) untrack(() => play.wish());
});

const drawing = $derived(play.drawsNext && play.lapses && !play.party.holding && play.question);
$effect(() => {
  if (!drawing) return;
  const timer = setTimeout(() => play.act({ kind: "decline" }), DRAW_MS[settings.pace]);
  return () => clearTimeout(timer);
});
</script>

{#snippet charleston()}
  {#if view.passing}
    <Charleston {play} passing={view.passing} />
  {/if}
{/snippet}

{#snippet nearest()}
  <Nearest {play} onopen={play.opener("card")} />
{/snippet}

<PlayingTable
  {play}
  title={t("american.game", { number: play.moment.number })}
  detail={dotted(
    view.last_wall !== "plain" && t(`own.wall.${view.last_wall}`),
    view.kitty && t("own.inKitty", { count: view.kitty }),
    named(play.table.card.title),
  )}
  prompt={promptFor(play)}
  choices={choicesFor(play)}
  pool={view.passing ? charleston : undefined}
  strip={roomy.current ? undefined : nearest}
  onpress={(seat, at) => play.exchange(seat, at)}
  onkey={(key) => key === "c" && play.call()}
  menu={mayChallenge ? [["warning", "challenge.title", "challenge"]] : []}
  links={[
    ["card", "home.cards", "/american/cards", "setup.manage"],
    ["pencil", "kit.title", "/american/toolkit", "kit.note"],
  ]}
>
  {#snippet buttons()}
    {#if !roomy.current || play.party.chatting}
      <IconButton icon="card" label={t("card.title")} onclick={play.opener("card")} />
    {/if}
  {/snippet}

  {#snippet panel(instead)}
    <CardPanel {play} beside {instead} />
  {/snippet}

  {#snippet outlook(advice)}
    {#if "lines" in advice}
      <Outlook {play} {advice} />
    {/if}
  {/snippet}

  {#if dialog === "result" && view.result}
    <ResultDialog {play} result={view.result} />
  {:else if dialog === "card"}
    <Dialog title={t("card.title")} onclose={play.opener(null)}><CardPanel {play} /></Dialog>
  {:else if dialog === "challenge"}
    <ChallengeDialog {play} />
  {:else if dialog === "swap"}
    <SwapDialog {play} />
  {/if}
</PlayingTable>
