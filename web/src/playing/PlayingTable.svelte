<script lang="ts">
import { type Snippet, tick, untrack } from "svelte";
import CoachDialog from "../coach/CoachDialog.svelte";
import CoachTip from "../coach/CoachTip.svelte";
import { Coaching } from "../coach/coaching.svelte";
import type { Advice } from "../coach/wording";
import ChatButton from "../friends/ChatButton.svelte";
import Clock from "../friends/Clock.svelte";
import { friendsMenu } from "../friends/menu";
import { amongFriends, type Situation } from "../friends/prompts";
import Remark from "../friends/Remark.svelte";
import { announce, spoken } from "../shared/announce.svelte";
import type { Model } from "../shared/api/types";
import { usingKeys } from "../shared/keyboard";
import { latinKey } from "../shared/latinKey";
import { t } from "../shared/messages";
import SettingsDialog from "../shared/settings/SettingsDialog.svelte";
import type { TileCode } from "../shared/tiles/codes";
import Confirm from "../shared/ui/Confirm.svelte";
import IconButton from "../shared/ui/IconButton.svelte";
import Menu, { type MenuItem } from "../shared/ui/Menu.svelte";
import Choices, { type Choice } from "../table/Choices.svelte";
import Discards from "../table/Discards.svelte";
import Head from "../table/Head.svelte";
import Middle from "../table/Middle.svelte";
import PromptBar from "../table/PromptBar.svelte";
import { pointing } from "../table/pointing.svelte";
import Rack from "../table/Rack.svelte";
import type { Side } from "../table/seats";
import { TableSession } from "../table/session.svelte";
import { unlockSpeech } from "../table/speech";
import TableFrame from "../table/TableFrame.svelte";
import Wall from "../table/Wall.svelte";
import { Pacing } from "./pacing.svelte";
import type { TablePlay } from "./play.svelte";
import type { Prompt } from "./types";

/** A table in play, against bots or among friends. Each game fills in its own parts. */
interface Props {
  play: TablePlay;
  game: string;
  title: string;
  detail: string;
  wall: Model<"WallView">;
  dice: number[];
  /** Every face of the set. */
  faces: TileCode[];
  prompt: Prompt;
  situation: Situation;
  choices: Choice[];
  /** The game's items for any table, and those for one against bots. */
  menu: MenuItem[];
  aloneMenu: MenuItem[];
  /** The open dialog: "menu", "settings", "result", or one that the game shows itself. */
  dialog: string | null;
  /** Whether the page has a dialog of its own open, so that play should wait. */
  held: boolean;
  notice: string;
  onkey?: (key: string) => void;
  buttons: Snippet;
  seat: Snippet<[Side]>;
  aside: Snippet;
  dialogs: Snippet;
  outlook: Snippet<[Advice]>;
  /** Shown in place of the discards. */
  pool?: Snippet;
}

let { play, dialog = $bindable(), ...given }: Props = $props();

const { party, session } = untrack(() => play);
const coaching = untrack(() => new Coaching(play));
const isHeld = () => given.held || !!dialog || !!play.confirming || coaching.holds;
const pacing =
  session instanceof TableSession ? untrack(() => new Pacing(play, session, isHeld)) : null;

let rack = $state<Rack>();
let bar = $state<PromptBar>();
let ways = $state<Choices>();

const { view } = $derived(play);
const { notice, choices } = $derived(given);
const { number, sequence } = $derived(session.moment);
const over = $derived(!!view.result);
const prompt = $derived(party ? amongFriends(party, given.prompt, given.situation) : given.prompt);
const question = $derived(`${number} ${view.prompt} ${choices.length > 0} ${over}`);
const waiting = $derived(over || (play.asked !== null && !play.lapses) ? question : null);
const close = () => (dialog = null);
const menu = $derived.by(() => {
  const use = () => (dialog = "settings");
  const last: MenuItem = { icon: "settings", label: t("settings.title"), use };
  if (party) return friendsMenu(party, [...given.menu, last], close);
  return [...given.menu, ...given.aloneMenu, { ...last, note: t("settings.tableNote") }];
});

$effect(() => {
  if (notice) untrack(() => play.tell(notice));
});

$effect(() => {
  dialog = over ? "result" : null;
});

// Among friends, play may move on from under the coach.
$effect(() => {
  if (dialog === "coach" && !coaching.advice) dialog = null;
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
  const elsewhere =
    dialog || given.held || party?.panel || document.activeElement?.closest(".paper");
  if (!usingKeys() || elsewhere) return;
  if (choices.length) ways?.focus();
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

$effect(() => addEventListener("click", unlockSpeech, { once: true }));
</script>

<svelte:window {onkeydown} />

<TableFrame seat={given.seat} aside={given.aside}>
  {#snippet head()}
    <Head
      title={given.title}
      detail={party?.view.customs.coach ? `${t("coach.on")} · ${given.detail}` : given.detail}
      rack={play.rack}
      onmenu={() => (dialog = "menu")}
    >
      {@render given.buttons()}
      {#if party}
        <ChatButton {party} />
      {/if}
    </Head>
  {/snippet}

  {#snippet centre()}
    <Wall wall={given.wall} seating={play.seating}>
      <Middle left={given.wall.left} dice={given.dice} last={play.lastDiscard}>
        {#if given.pool}
          {@render given.pool()}
        {:else}
          <Discards
            codes={view.discards.map(({ tile }) => tile)}
            faces={given.faces}
            name={(code) => play.nameOf(code)}
          />
        {/if}
        {#if party?.remark}
          <Remark text={party.remark.text} />
        {/if}
        {#if coaching.shown}
          <CoachTip
            {coaching}
            names={play}
            above={!!given.pool}
            onmore={() => (dialog = "coach")}
          />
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
        suggested={coaching.suggested}
        name={(code) => play.nameOf(code)}
        from={play.rackJourney.from}
        to={play.rackJourney.to}
        ontap={(tile) => play.tap(tile)}
        onthrow={(tile) => play.throw(tile)}
      />
    {/if}
  {/snippet}

  {#snippet asking()}
    <div class="asking">
      {#if coaching.allowed}
        <span class={{ lit: coaching.shown }}>
          <IconButton icon="hint" label={t("coach.ask")} onclick={() => coaching.toggle()} />
        </span>
      {/if}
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
    </div>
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
  <SettingsDialog only={party ? "friends" : "table"} onclose={close} />
{:else if dialog === "coach" && coaching.advice}
  <CoachDialog advice={coaching.advice} names={play} outlook={given.outlook} onclose={close} />
{:else if dialog === "menu"}
  <Menu title={given.game} items={menu} onclose={close} />
{:else}
  {@render given.dialogs()}
{/if}

<style>
.asking {
  position: relative;
  display: flex;
  align-items: center;
  height: 100%;
}

.asking > :global(section) {
  flex: 1;
  min-width: 0;
}

span {
  display: flex;
  margin-left: -4px;
}

.lit {
  --icon-fill: currentColor;
  color: var(--accent);
}

/* Beside a sideways table the prompt is a narrow column, so the button goes in its corner. */
@media (orientation: landscape) and ((width < 56em) or (height < 34em)) {
  span {
    position: absolute;
    inset: -2px -2px auto auto;
    z-index: 1;
  }

  span + :global(section p) {
    padding-right: 1.75rem;
  }
}
</style>
