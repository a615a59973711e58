<script lang="ts">
import { onMount } from "svelte";
import { t } from "../shared/messages";
import { route } from "../shared/router.svelte";
import Page from "../shared/ui/Page.svelte";
import Refused from "../shared/ui/Refused.svelte";
import SetupDialog from "./dialogs/SetupDialog.svelte";
import { explainHere } from "./names";
import { openTable } from "./routes";
import { Shelf } from "./rules/shelf.svelte";
import { keepSetup, lastSetup, rulesFor, type Setup } from "./setup";
import TableView from "./Table.svelte";
import type { Table } from "./types";

/** Seats the player at their match. `?setup` opens the options, and `?rules=` chooses rules there. */
let { query }: { query: URLSearchParams } = $props();

const shelf = new Shelf();
let table = $state.raw<Table>();
let failure = $state("");
let notice = $state("");
let setting = $state<{ leaves: boolean; rules?: string } | null>(null);

onMount(async () => {
  const rules = query.get("rules") ?? undefined;
  const wantsSetup = query.has("setup") || rules !== undefined;
  if (wantsSetup) route.rename("/hongkong");
  await sit(lastSetup());
  if (!wantsSetup || !table) return;
  const { number, sequence, view } = table.moment;
  setting = { leaves: (number > 1 || sequence > 0) && view.result?.next !== null, rules };
});

/** At the present table, or at a new one if there is none or the player is `leaving` it. */
async function sit(setup: Setup, leaving?: string): Promise<void> {
  try {
    await shelf.load();
    const { level } = setup;
    table = await openTable({
      rules: rulesFor(setup, shelf),
      bots: [level, level, level],
      leaving,
    });
  } catch (error) {
    if (table) notice = explainHere(error);
    else failure = explainHere(error);
  }
}

function start(setup: Setup): void {
  setting = null;
  notice = "";
  keepSetup(setup);
  sit(setup, table?.id);
}

async function follow(): Promise<void> {
  await sit(lastSetup());
  notice = t("refusal.table_left");
}
</script>

<svelte:head><title>{t("app.title", { page: t("hk.title") })}</title></svelte:head>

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
    <SetupDialog {shelf} {...setting} onstart={start} onclose={() => (setting = null)} />
  {/if}
{:else if failure}
  <Page title={t("hk.title")}><Refused title={t("american.refused")} reason={failure} /></Page>
{:else}
  <main><p class="unseen">{t("app.loading")}</p></main>
{/if}
