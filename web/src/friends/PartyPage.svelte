<script lang="ts">
import { onMount } from "svelte";
import { explain, t } from "../shared/messages";
import { route } from "../shared/router.svelte";
import Page from "../shared/ui/Page.svelte";
import Refused from "../shared/ui/Refused.svelte";
import Panels from "./dialogs/Panels.svelte";
import { gameOf } from "./games";
import Invitation from "./Invitation.svelte";
import Lobby from "./Lobby.svelte";
import { Party } from "./party.svelte";
import { loadTable, lookAt, tableLink } from "./routes";
import Toasts from "./Toasts.svelte";

/** A friends' table, from the invitation to the last game. After a # comes a seat's secret. */
let { code }: { code: string } = $props();

let party = $state.raw<Party>();
let failure = $state("");
// The card or rules, which never change in one match.
let table = $state.raw<{ id: string }>();

const present = $derived(!!party?.me && !party.view.closed);
const match = $derived(present ? party?.view.play?.table : undefined);
const playing = $derived(!!match);

onMount(async () => {
  const secret = location.hash.slice(1);
  const { visit } = route;
  try {
    const found = new Party(await lookAt(code));
    if (route.visit !== visit) return; // the address is another page's by now
    route.rename(tableLink(found.view.code));
    if (secret) await found.send({ kind: "return", secret });
    party = found;
  } catch (error) {
    failure = explain(error);
  }
});

$effect(() => {
  if (!present) return;
  const leaving = new AbortController();
  // Not at once, or the effect would depend on the view and reconnect with every change.
  queueMicrotask(() => party?.stayConnected(leaving.signal));
  return () => leaving.abort();
});

$effect(() => {
  if (match) furnish(match);
});

async function furnish(wanted: string): Promise<void> {
  try {
    const loaded = await loadTable(code);
    if (wanted === match) table = loaded;
  } catch (error) {
    if (wanted === match) failure = explain(error);
  }
}
</script>

<svelte:document onvisibilitychange={() => document.hidden || party?.look()} />

{#if failure}
  <Page title={t("friends.title")}>
    <Refused title={t("friends.refused")} reason={failure}>
      <a class="button primary" href="/friends">{t("friends.enterCode")}</a>
    </Refused>
  </Page>
{:else if party?.view.closed}
  <Page title={t("friends.title")}>
    <Refused title={t("friends.closed")} reason={t("friends.closed.text")}>
      <a class="button primary" href="/friends">{t("friends.host")}</a>
    </Refused>
  </Page>
{:else if party && !present}
  <Invitation {party} />
{:else if party && !playing}
  <Lobby {party} />
{:else if party && table && table.id === match}
  {const game = $derived(gameOf(party.view.kind))}
  {#key `${match} ${party.seat}`}
    <game.Table {table} {party} />
  {/key}
{:else}
  <main><p class="unseen">{t("app.loading")}</p></main>
{/if}

{#if party && present}
  <Panels {party} />
{/if}
{#if party}
  <Toasts {party} {playing} />
{/if}

<!-- For a player who is in another tab. -->
<svelte:head>
  {#if party && playing}
    <title>
      {t("app.title", {
        page: party.awaited ? t("table.prompt") : t(gameOf(party.view.kind).title),
      })}
    </title>
  {/if}
</svelte:head>
