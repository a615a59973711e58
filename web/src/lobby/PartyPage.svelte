<script lang="ts">
import { onMount, setContext, untrack } from "svelte";
import { Refusal } from "../api/client";
import { route } from "../browser/router.svelte";
import Page from "../frame/Page.svelte";
import { type Kind, listingOf, loadGame } from "../games";
import { explain, t } from "../messages";
import Panels from "../parties/dialogs/Panels.svelte";
import { Party } from "../parties/party.svelte";
import Requests from "../parties/Requests.svelte";
import { loadTable, lookAt, sitAlone, tableLink } from "../parties/routes";
import Toasts from "../parties/Toasts.svelte";
import type { Level, PartyView } from "../parties/types";
import type { Game } from "../playing/game";
import NewTableDialog from "../playing/NewTableDialog.svelte";
import type { TablePlay } from "../playing/play.svelte";
import { URGENT } from "../ui/Dialog.svelte";
import Refused from "../ui/Refused.svelte";
import Invitation from "./Invitation.svelte";
import Lobby from "./Lobby.svelte";

/** Any table, from the invitation to the last game: by its `code`, or the player's own of a `kind`. */
interface Props {
  /** After it, a # in the address gives a seat's secret. */
  code?: string;
  kind?: Kind;
  /** `?setup`, or a link that chooses one of the options, opens them. */
  query?: URLSearchParams;
  /** A page that guides the player finds the table itself, and offers what comes after it. */
  guide?: { title: string; holds: boolean; open(leaving?: string): Promise<PartyView> };
  play?: TablePlay;
}

let { code, kind, query, guide, play = $bindable() }: Props = $props();

const { visit } = route;
let party = $state.raw<Party>();
let failure = $state("");
let hidden = $state(document.hidden);
let linked = $state<string>();
let game: Game | undefined;
/** Whether it was this page that asked for the table to come. */
let replacing = $state(false);

const present = $derived(!!party?.me && !party.view.closed);
const match = $derived(present ? party?.view.play?.table : undefined);
const seat = $derived(party?.seat);
const alone = $derived(!!party?.alone);
const address = $derived(party && (code || !party.view.own) && tableLink(party.view.code));
const beckons = $derived(
  !!party?.asker || (!!play?.awaitsAnswer && (!alone || hidden || !!party?.panel)),
);
const title = $derived.by(() => {
  const known = party?.view.kind ?? kind;
  return (alone && guide?.title) || t(known ? listingOf(known).title : "friends.title");
});

setContext(URGENT, requests);

onMount(async () => {
  const secret = location.hash.slice(1);
  const option = kind && query?.get(listingOf(kind).linked);
  const wantsSetup = query?.has("setup") || typeof option === "string";
  if (wantsSetup) route.rename(route.path);
  await sit(async () => {
    if (!code) return resume();
    const found = new Party(await lookAt(code));
    if (secret) await found.send({ kind: "return", secret });
    return found;
  });
  if (party && wantsSetup) [party.panel, linked] = ["setup", option ?? undefined];
});

$effect(() => {
  if (!party?.panel) linked = undefined;
});

// Once a friend sits down, the game's own address would open a new game.
$effect(() => {
  if (address && route.visit === visit) route.rename(address);
});

$effect(() => {
  const joined = present && party;
  if (!joined) return;
  const leaving = new AbortController();
  untrack(() => joined.stayConnected(leaving.signal));
  return () => leaving.abort();
});

$effect(() => {
  if (party && match && seat !== undefined) untrack(furnish);
});

// A game against bots that was damaged or erased gives way to a new one.
$effect(() => {
  if (alone && !match && !hidden) untrack(() => sit(resume));
});

$effect(() => {
  const drawn = play?.table.id === match;
  party?.hold(!drawn || hidden || !!(party.panel || play?.holds || guide?.holds));
});

/** Leaves the player's table against bots for the one that `open` gives. */
export async function replace(open: (leaving?: string) => Promise<PartyView>): Promise<void> {
  replacing = true;
  if (!(await sit(() => open(match)))) replaced();
}

function replaced(): void {
  if (replacing && party?.panel === "setup") party.panel = null;
  replacing = false;
}

async function sit(find: () => Promise<PartyView | Party>): Promise<boolean> {
  try {
    const found = await find();
    if (found instanceof Party) party = found;
    else if (present && party?.view.code === found.code) party.accept(found);
    else party = new Party(found);
    return true;
  } catch (error) {
    const why = (game ?? { explain }).explain(error);
    if (match) play?.tell(why);
    else failure = why;
    return false;
  }
}

async function resume(): Promise<PartyView> {
  if (guide) return guide.open();
  const wanted = (party?.view.kind ?? kind) as Kind;
  game ??= await loadGame(wanted);
  const setup = game.lastSetup();
  return sitAlone({ kind: wanted, rules: game.rulesOf(setup), bots: setup.level }).catch(
    (error) => {
      // The card last used may have been deleted, or edited into a state that cannot be played.
      if (error instanceof Refusal) return sitAlone({ kind: wanted, rules: {}, bots: "casual" });
      throw error;
    },
  );
}

function start({ game, party }: TablePlay, setup: { level: Level }): void {
  const asked = { kind: party.view.kind as Kind, rules: game.rulesOf(setup), bots: setup.level };
  replace(async (leaving) => {
    const view = await sitAlone({ ...asked, leaving });
    game.keepSetup(setup);
    return view;
  });
}

/** Fetches the game's code and the table's card or rules, and takes up play. */
async function furnish(): Promise<void> {
  const [at, wanted] = [party as Party, match];
  try {
    const [loaded, table] = await Promise.all([
      game ?? loadGame(at.view.kind),
      loadTable(at.view.code),
    ]);
    if (at !== party || table.id !== match) return;
    const wasLeft = alone && play && play.table.id !== match && !replacing;
    game = loaded;
    replaced();
    play = new game.Play(game, table, at);
    play.coaching.guided = !!guide;
    play.open();
    if (wasLeft) play.tell(t("refusal.table_left"));
  } catch (error) {
    if (wanted === match) failure = explain(error);
  }
}

function onvisibilitychange(): void {
  hidden = document.hidden;
  if (!hidden) party?.look();
}
</script>

<svelte:document {onvisibilitychange} />

{#if failure}
  <Page {title}>
    <Refused
      title={t("friends.refused")}
      reason={failure}
      children={code ? enterCode : undefined}
    />
  </Page>
{:else if party && play && (match || alone)}
  {#key play}
    <play.game.Table {play} />
  {/key}
  {#if party.panel === "setup" && !guide}
    <NewTableDialog
      {play}
      {linked}
      busy={replacing}
      onstart={(setup) => play && start(play, setup)}
    />
  {/if}
{:else if !party || alone || match}
  <main><p class="unseen">{t("app.loading")}</p></main>
{:else if party.view.closed}
  <Page title={t("friends.title")}>
    <Refused title={t("friends.closed")} reason={t("friends.closed.text")}>
      {#if party.view.group}
        <a class="button primary" href="/groups/{party.view.group}">{t("groups.back")}</a>
      {:else}
        <a class="button primary" href="/friends">{t("friends.host")}</a>
      {/if}
    </Refused>
  </Page>
{:else if party.view.barred}
  <Page title={t("friends.title")}>
    <Refused title={t("friends.removed")} reason={t("refusal.barred")} children={enterCode} />
  </Page>
{:else if present}
  <Lobby {party} />
{:else}
  <Invitation {party} />
{/if}

{#snippet requests()}
  {#if party}
    <Requests {party} />
  {/if}
{/snippet}

{#snippet enterCode()}
  <a class="button primary" href="/friends">{t("friends.enterCode")}</a>
{/snippet}

{#if party && present}
  <Panels {party} />
{/if}
{#if party}
  <Toasts {party} playing={!!match} />
{/if}

<!-- Play may be waiting for a player who is in another tab, or in a dialog. -->
<svelte:head>
  {#if match}
    <title>{t("app.title", { page: beckons ? t("table.prompt") : title })}</title>
  {/if}
</svelte:head>
