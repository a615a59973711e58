<script lang="ts">
import { type Snippet, tick, untrack } from "svelte";
import { reusing } from "../api/reusing";
import { usingKeys } from "../browser/keyboard";
import { lagging } from "../browser/lagging.svelte";
import { latinKey } from "../browser/latinKey";
import { motion } from "../browser/motion";
import { settings } from "../browser/settings.svelte";
import { play as sound } from "../browser/sound";
import CoachDialog from "../coach/CoachDialog.svelte";
import CoachTip from "../coach/CoachTip.svelte";
import type { Advice } from "../coach/wording";
import SettingsDialog from "../frame/SettingsDialog.svelte";
import { t } from "../messages";
import ChatButton from "../parties/ChatButton.svelte";
import Clock from "../parties/Clock.svelte";
import Notices from "../parties/Notices.svelte";
import TableChat from "../parties/TableChat.svelte";
import Choices, { type Choice } from "../table/Choices.svelte";
import Felt from "../table/Felt.svelte";
import Head from "../table/Head.svelte";
import PromptBar from "../table/PromptBar.svelte";
import { pointing } from "../table/pointing.svelte";
import Rack from "../table/Rack.svelte";
import SeatDialog from "../table/SeatDialog.svelte";
import type { Scene } from "../table/scene";
import { screenSizes } from "../table/sizes";
import { unlockSpeech } from "../table/speech";
import TableFrame, { roomy } from "../table/TableFrame.svelte";
import { prepare } from "../tiles/image";
import { announce, spoken } from "../ui/announce.svelte";
import Confirm from "../ui/Confirm.svelte";
import IconButton from "../ui/IconButton.svelte";
import Menu from "../ui/Menu.svelte";
import { inCompany } from "./company";
import HistoryDialog from "./HistoryDialog.svelte";
import { type Entry, menuOf } from "./menu";
import type { TablePlay } from "./play.svelte";
import { sceneOf } from "./scene";
import type { Prompt } from "./types";

/** A table in play, against bots or among friends. Each game fills in its own parts. */
interface Props {
  play: TablePlay;
  title: string;
  detail: string;
  /** Shown in the middle of the table. */
  round?: string;
  prompt: Prompt;
  choices: Choice[];
  menu: Entry[];
  links: Entry[];
  onkey?: (key: string) => void;
  buttons: Snippet;
  /** A tap on one of the groups before a seat. */
  onpress?: (seat: number, group: number) => void;
  /** Help with the hand, in a line above the prompt. It gives way to whatever is said. */
  strip?: Snippet;
  /** Beside the table. It is given the chat, while that is open, to find room for. */
  panel?: Snippet<[Snippet | undefined]>;
  outlook: Snippet<[Advice]>;
  /** Shown in place of the discards. */
  pool?: Snippet;
  /** The game's own dialogs. */
  children: Snippet;
}

let { play, ...given }: Props = $props();

// A new play is a new component.
const { party, game, coaching } = untrack(() => play);

/** How long a win is left to be seen on the table, before the result opens. */
const OCCASION_MS = 1900;

let opened = $state(0);
let rack = $state<Rack>();
let bar = $state<PromptBar>();
let offered = $state<Choices>();

const { view, dialog, seating } = $derived(play);
const over = $derived(!!view.result);
const unadvised = $derived(coaching.shown && !coaching.advice ? play.question : "");
const coachIsOn = $derived(party.view.customs.coach && !party.view.own);
const sizes = $derived(screenSizes());
const close = () => (play.dialog = null);

// The rack answers a move at once. The prompt follows and then the felt, a frame for each.
const asking = lagging(ask, "prompt", () => play.moment);
const scene = lagging(draw, "tiles", () => play.moment);
const { prompt, choices, question, won, waitingAt } = $derived(asking.current);
const waiting = $derived(waitingAt === undefined ? null : question);

function ask() {
  const { choices } = given;
  const prompt = inCompany(play, given.prompt);
  return {
    prompt,
    choices,
    question: `${play.question} ${choices.length > 0} ${over}`,
    won: prompt.text === given.prompt.text && !seating.watching && play.hasWon(seating.me),
    waitingAt: over || play.awaitsAnswer ? play.moment.sequence : undefined,
  };
}

let drawn: Scene | undefined;
function draw(): Scene {
  drawn = reusing(drawn, sceneOf(play, given.round));
  return drawn;
}

// Only the setting sends the pace. If a view did, two tabs that differ would never settle.
let { pace } = party.view.customs;
$effect(() => {
  if (settings.pace === pace) return;
  pace = settings.pace;
  untrack(() => {
    if (party.alone) party.send({ kind: "customs", customs: { ...party.view.customs, pace } });
  });
});

$effect(() => {
  const wait = over && untrack(() => play.news.length) ? motion(OCCASION_MS) : 0;
  play.dialog = over && !wait && untrack(() => party.panel !== "setup") ? "result" : null;
  const timer = wait && setTimeout(() => (play.dialog ??= "result"), wait);
  return () => clearTimeout(timer);
});

$effect(() => {
  const phrase = party.remark?.phrase;
  if (phrase) untrack(() => play.calls.make(phrase.seat, phrase.words));
});

$effect(() => {
  if (unadvised) untrack(() => coaching.fetch(unadvised));
});

// Among friends, play may move on from under the coach.
$effect(() => {
  if (dialog === "coach" && !coaching.advice) close();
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
  const typing = document.activeElement?.closest("[data-chat]");
  if (!over && (document.hidden || party.panel || play.dialog || typing)) sound("asked");
  // The latest happening has just been spoken, and is not repeated.
  const words = prompt.text.replace(spoken.lines.at(-1)?.text ?? "", "").trim();
  if (words && !play.notice) announce(words);
  const elsewhere =
    document.querySelector("dialog[open]") || document.activeElement?.closest(".paper");
  if (!usingKeys() || elsewhere || typing) return;
  if (choices.length) offered?.focus();
  else if (play.passing || play.asked === "turn") rack?.focus();
  else bar?.focus();
}

function onkeydown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
    return;
  const key = latinKey(event);
  if (key === "escape") play.withdraw();
  else if (key === "h") coaching.toggle();
  else given.onkey?.(key);
}

$effect(() => void prepare(game.faces, settings.index, settings.tiles));
$effect(() => addEventListener("click", unlockSpeech, { once: true }));
</script>

<svelte:window {onkeydown} />

{#snippet chat()}
  <TableChat {party} />
{/snippet}

{#snippet panel()}
  {@render (given.panel ?? chat)(party.chatting ? chat : undefined)}
{/snippet}

<TableFrame panel={given.panel || party.chatting ? panel : undefined}>
  {#snippet head()}
    <Head
      title={given.title}
      detail={coachIsOn ? `${t("coach.on")} · ${given.detail}` : given.detail}
      rack={play.rack}
      onmenu={play.opener("menu")}
    >
      {@render given.buttons()}
      {#if coaching.allowed}
        <span class={{ lit: coaching.shown }}>
          <IconButton icon="hint" label={t("coach.ask")} onclick={() => coaching.toggle()} />
        </span>
      {/if}
      {#if party.shared}
        <ChatButton {party} />
      {/if}
    </Head>
  {/snippet}

  {#snippet felt()}
    <Felt
      scene={scene.current}
      {seating}
      {sizes}
      {game}
      calls={play.calls.words}
      instead={given.pool}
      onopen={(seat) => ([opened, play.dialog] = [seat, "seat"])}
      onpress={given.onpress}
    />
  {/snippet}

  {#snippet hand()}
    {#if !seating.watching}
      <Rack
        bind:this={rack}
        rack={play.rack}
        room={play.rackRoom}
        {sizes}
        suggested={coaching.suggested}
        name={game.nameOf}
        from={play.rackJourney.from}
        to={play.rackJourney.to}
        ontap={(tile) => play.tap(tile)}
        onthrow={(tile) => play.throw(tile)}
      />
    {/if}
  {/snippet}

  {#snippet desk()}
    <div class={["said", { crowded: choices.length > Number(roomy.current) }]}>
      <Notices {party} />
      {#if coaching.shown}
        <CoachTip {coaching} names={play} onmore={play.opener("coach")} />
      {/if}
      {#if party.chatting && !roomy.current}
        <TableChat {party} small />
      {/if}
      {#if given.strip && !over && !seating.watching && !settings.realTable}
        <div class="strip">{@render given.strip()}</div>
      {/if}
    </div>
    <PromptBar
      bind:this={bar}
      question="{play.question} {question}"
      text={play.notice || prompt.text}
      refused={!!play.notice}
      won={won && !play.notice}
      buttons={prompt.buttons}
      {waitingAt}
    >
      {#snippet ways()}
        {#if choices.length}
          {#key question}
            <Choices bind:this={offered} {choices} />
          {/key}
        {/if}
      {/snippet}
      <Clock {party} />
    </PromptBar>
  {/snippet}
</TableFrame>

{#if play.confirming}
  {const { title, text, yes, action } = $derived(play.confirming)}
  <Confirm
    {title}
    {text}
    {yes}
    onyes={() => play.act(action)}
    onclose={() => (play.confirming = null)}
  />
{:else if dialog === "settings"}
  <SettingsDialog only={party.alone ? "table" : "friends"} onclose={close} />
{:else if dialog === "coach" && coaching.advice}
  <CoachDialog advice={coaching.advice} names={play} outlook={given.outlook} onclose={close} />
{:else if dialog === "menu"}
  <Menu title={t(game.title)} items={menuOf(play, given.menu, given.links)} onclose={close} />
{:else if dialog === "seat"}
  <SeatDialog seat={opened} scene={scene.current} {seating} name={game.nameOf} onclose={close} />
{:else if dialog === "history"}
  <HistoryDialog {play} />
{:else}
  {@render given.children()}
{/if}

<style>
.said {
  display: flex;
  flex: 1 1 22em;
  flex-direction: column;
  gap: 3px;
  min-width: 0;
}

.crowded {
  --beside-prompt: 25dvh;
}

.strip:not(:first-child),
.said:not(:has(> :global(*))),
.crowded:has(> .strip:first-child) {
  display: none;
}

span {
  display: flex;
}

.lit {
  --icon-fill: currentColor;
  color: var(--accent);
}
</style>
