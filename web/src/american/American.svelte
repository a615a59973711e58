<script lang="ts">
import { onMount } from "svelte";
import { Refusal } from "../shared/api/client";
import { explain, t } from "../shared/messages";
import { route } from "../shared/router.svelte";
import Page from "../shared/ui/Page.svelte";
import Refused from "../shared/ui/Refused.svelte";
import SetupDialog from "./dialogs/SetupDialog.svelte";
import { openTable } from "./routes";
import { keepSetup, lastSetup, USUAL_SETUP } from "./setup";
import TableView from "./Table.svelte";
import type { Setup, Table } from "./types";

/** Seats the player at their table. `?setup` opens the options, and `?card=` chooses a card there. */
let { query }: { query: URLSearchParams } = $props();

let table = $state.raw<Table>();
let failure = $state("");
let notice = $state("");
let setting = $state<{ leaves: boolean; card?: string } | null>(null);

onMount(async () => {
  const card = query.get("card") ?? undefined;
  const wantsSetup = query.has("setup") || card !== undefined;
  if (wantsSetup) route.rename("/american");
  await resume();
  if (!wantsSetup || !table) return;
  setting = { leaves: table.moment.number > 1 || table.moment.sequence > 0, card };
});

async function resume(): Promise<void> {
  try {
    table = await openTable(lastSetup()).catch((error) => {
      // The card last used may have been deleted, or edited into a state that cannot be played.
      if (error instanceof Refusal) return openTable(USUAL_SETUP);
      throw error;
    });
  } catch (error) {
    failure = explain(error);
  }
}

async function start(setup: Setup): Promise<void> {
  setting = null;
  notice = "";
  try {
    table = await openTable({ ...setup, leaving: table?.id });
    keepSetup(setup);
  } catch (error) {
    notice = explain(error);
  }
}

async function follow(): Promise<void> {
  await resume();
  notice = t("refusal.table_left");
}
</script>

<svelte:head><title>{t("app.title", { page: t("american.title") })}</title></svelte:head>

{#if table}
  {#key table}
    <TableView
      {table}
      {notice}
      held={!!setting}
      onsetup={(leaves) => (setting = { leaves })}
      ongone={follow}
    />
  {/key}
  {#if setting}
    <SetupDialog
      leaves={setting.leaves}
      card={setting.card}
      onstart={start}
      onclose={() => (setting = null)}
    />
  {/if}
{:else if failure}
  <Page title={t("american.title")}>
    <Refused title={t("american.refused")} reason={failure} />
  </Page>
{:else}
  <main><p class="unseen">{t("app.loading")}</p></main>
{/if}
