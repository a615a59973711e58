<script lang="ts">
import { tick, untrack } from "svelte";
import ChatButton from "../friends/ChatButton.svelte";
import Clock from "../friends/Clock.svelte";
import { friendsMenu } from "../friends/menu";
import type { Party } from "../friends/party.svelte";
import { amongFriends } from "../friends/prompts";
import { announce, spoken } from "../shared/announce.svelte";
import { usingKeys } from "../shared/keyboard";
import { t } from "../shared/messages";
import { route } from "../shared/router.svelte";
import SettingsDialog from "../shared/settings/SettingsDialog.svelte";
import { settings } from "../shared/settings/settings.svelte";
import Dialog from "../shared/ui/Dialog.svelte";
import IconButton from "../shared/ui/IconButton.svelte";
import Menu, { type MenuItem } from "../shared/ui/Menu.svelte";
import Choices from "../table/Choices.svelte";
import Discards from "../table/Discards.svelte";
import Head from "../table/Head.svelte";
import Middle from "../table/Middle.svelte";
import PromptBar from "../table/PromptBar.svelte";
import { pointing } from "../table/pointing.svelte";
import Rack from "../table/Rack.svelte";
import { TableSession } from "../table/session.svelte";
import { unlockSpeech } from "../table/speech";
import TableFrame, { roomy } from "../table/TableFrame.svelte";
import Wall from "../table/Wall.svelte";
import Charleston from "./Charleston.svelte";
import CardPanel from "./card/CardPanel.svelte";
import Nearest from "./card/Nearest.svelte";
import { choicesFor } from "./choices";
import ChallengeDialog from "./dialogs/ChallengeDialog.svelte";
import ConfirmDialog from "./dialogs/ConfirmDialog.svelte";
import HistoryDialog from "./dialogs/HistoryDialog.svelte";
import ResultDialog from "./dialogs/ResultDialog.svelte";
import { lastDiscard, rackJourney } from "./journeys";
import { FACES, nameOf } from "./names";
import Player from "./Player.svelte";
import { Pacing } from "./pacing.svelte";
import { Play } from "./play.svelte";
import { promptFor, situationOf } from "./prompts";
import type { Table } from "./types";

interface Props {
  table: Table;
  /** Whether the page has a dialog of its own open, so that play should wait. */
  held?: boolean;
  notice?: string;
  onsetup?: (started: boolean) => void;
  ongone?: () => void;
  /** The friends at the table, if it is not one against bots. */
  party?: Party;
}

let { table, held = false, notice = "", onsetup, ongone = () => {}, party }: Props = $props();

// A new table is a new component.
const play = untrack(() => new Play(table, ongone, party));
let dialog = $state<"menu" | "card" | "history" | "settings" | "result" | "challenge" | null>(null);
const open = (name: typeof dialog) => () => (dialog = name);
const pacing =
  play.session instanceof TableSession
    ? new Pacing(play, play.session, () => held || !!dialog || !!play.confirming)
    : null;

let rack = $state<Rack>();
let bar = $state<PromptBar>();
let ways = $state<Choices>();

const { view } = $derived(play);
const { number, sequence } = $derived(play.session.moment);
const over = $derived(!!view.result);
const prompt = $derived.by(() => {
  const own = promptFor(play, open("result"));
  return party ? amongFriends(party, own, situationOf(play)) : own;
});
const choices = $derived(choicesFor(play));
const question = $derived(`${number} ${view.prompt} ${choices.length > 0} ${over}`);
const waiting = $derived(over || (play.asked !== null && !play.lapses) ? question : null);
const menu = $derived.by(() => {
  const challenge: MenuItem = {
    icon: "warning",
    label: t("challenge.title"),
    use: open("challenge"),
  };
  const first: MenuItem[] = [
    ...(view.options.strict && !play.seating.watching ? [challenge] : []),
    { icon: "list", label: t("table.history"), use: open("history") },
  ];
  const last: MenuItem = { icon: "settings", label: t("settings.title"), use: open("settings") };
  if (party) return friendsMenu(party, [...first, last], open(null));
  return [
    ...first,
    { icon: "new", label: t("setup.title"), note: t("setup.note"), use: setUp },
    {
      icon: "card",
      label: t("home.cards"),
      note: t("setup.manage"),
      use: () => route.go("/american/cards"),
    },
    { ...last, note: t("settings.tableNote") },
  ] satisfies MenuItem[];
});

// Among friends it is the server that decides which discards to stop for.
$effect(() => {
  const wishes = { pinned: play.pins.lines, always_ask: settings.alwaysAsk };
  untrack(() => party?.send({ kind: "wish", ...wishes }));
});

$effect(() => {
  if (notice) untrack(() => play.tell(notice));
});

$effect(() => {
  dialog = over ? "result" : null;
});

$effect(() => {
  pointing.selected = play.passing ? null : (play.rack.selection[0] ?? null);
});

// Whenever the table stops for the player, it says why and the keyboard goes to the answer.
$effect(() => {
  if (waiting) tick().then(greet);
});

// The tile or button that had the focus is gone once it is used.
$effect(() => {
  if (question && !waiting) tick().then(keepFocus);
});

function keepFocus(): void {
  const focused = document.activeElement;
  if (usingKeys() && (focused === document.body || focused?.closest("[inert]"))) rack?.focus();
}

function greet(): void {
  // The latest happening has just been spoken, and is not repeated.
  const words = prompt.text.replace(spoken.lines.at(-1)?.text ?? "", "").trim();
  if (words && !play.notice) announce(words);
  if (!usingKeys() || dialog || held || party?.panel || document.activeElement?.closest(".paper"))
    return;
  if (choices.length) ways?.focus();
  else if (play.passing || play.asked === "turn") rack?.focus();
  else bar?.focus();
}

function onkeydown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
    return;
  if (event.key.toLowerCase() === "c") play.call();
  if (event.key === "Escape") play.withdraw();
}

function setUp(): void {
  dialog = null;
  onsetup?.(number > 1 || sequence > 0);
}

$effect(() => addEventListener("click", unlockSpeech, { once: true }));
</script>

<svelte:window {onkeydown} />

<TableFrame>
  {#snippet head()}
    <Head
      title={t("american.game", { number })}
      detail={table.card.title}
      rack={play.rack}
      onmenu={open("menu")}
    >
      {#if !roomy.current}
        <IconButton icon="card" label={t("card.title")} onclick={open("card")} />
      {/if}
      {#if party}
        <ChatButton {party} />
      {/if}
    </Head>
  {/snippet}

  {#snippet seat(side)}
    <Player {play} {side} />
  {/snippet}

  {#snippet centre()}
    <Wall wall={view.wall} seating={play.seating}>
      <Middle left={view.wall.left} dice={view.dice} last={lastDiscard(play)}>
        {#if view.passing}
          <Charleston {play} passing={view.passing} />
        {:else}
          <Discards codes={view.discards.map(({ tile }) => tile)} faces={FACES} name={nameOf} />
        {/if}
        {#if choices.length}
          {#key question}
            <Choices bind:this={ways} {choices} />
          {/key}
        {/if}
      </Middle>
    </Wall>
  {/snippet}

  {#snippet hand()}
    {#if !play.seating.watching}
      <Rack
        bind:this={rack}
        rack={play.rack}
        room={play.rackRoom}
        name={nameOf}
        from={rackJourney(play).from}
        to={rackJourney(play).to}
        ontap={(tile) => play.tap(tile)}
        onthrow={(tile) => play.throw(tile)}
      />
    {/if}
  {/snippet}

  {#snippet asking()}
    <PromptBar
      bind:this={bar}
      {question}
      text={play.notice || prompt.text}
      refused={!!play.notice}
      buttons={prompt.buttons}
      countdownMs={pacing?.countdownMs}
      waitingAt={waiting ? sequence : undefined}
    >
      {#if party}
        <Clock {party} />
      {/if}
    </PromptBar>
  {/snippet}

  {#snippet aside()}
    {#if roomy.current}
      <CardPanel {play} beside />
    {:else if !play.seating.watching}
      <Nearest {play} onopen={open("card")} />
    {/if}
  {/snippet}
</TableFrame>

{#if play.confirming}
  <ConfirmDialog {play} confirmation={play.confirming} />
{:else if dialog === "result" && view.result}
  <ResultDialog {play} result={view.result} onclose={open(null)} />
{:else if dialog === "card"}
  <Dialog title={t("card.title")} onclose={open(null)}><CardPanel {play} /></Dialog>
{:else if dialog === "challenge"}
  <ChallengeDialog {play} onclose={open(null)} />
{:else if dialog === "history"}
  <HistoryDialog {play} onclose={open(null)} />
{:else if dialog === "settings"}
  <SettingsDialog only={party ? "friends" : "table"} onclose={open(null)} />
{:else if dialog === "menu"}
  <Menu title={t("american.title")} items={menu} onclose={open(null)} />
{/if}
