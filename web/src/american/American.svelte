<script lang="ts">
import TablePage from "../playing/TablePage.svelte";
import { Refusal } from "../shared/api/client";
import { t } from "../shared/messages";
import SetupDialog from "./dialogs/SetupDialog.svelte";
import { openTable } from "./routes";
import { keepSetup, lastSetup, USUAL_SETUP } from "./setup";
import TableView from "./Table.svelte";
import type { Setup, Table } from "./types";

let { query }: { query: URLSearchParams } = $props();

function resume(): Promise<Table> {
  return openTable(lastSetup()).catch((error) => {
    // The card last used may have been deleted, or edited into a state that cannot be played.
    if (error instanceof Refusal) return openTable(USUAL_SETUP);
    throw error;
  });
}

async function replace(setup: Setup, leaving?: string): Promise<Table> {
  const table = await openTable({ ...setup, leaving });
  keepSetup(setup);
  return table;
}

const underWay = ({ moment }: Table) => moment.number > 1 || moment.sequence > 0;
</script>

<TablePage
  title={t("american.title")}
  {query}
  linked="card"
  view={TableView}
  {resume}
  {replace}
  {underWay}
>
  {#snippet options(given)}
    <SetupDialog {...given} />
  {/snippet}
</TablePage>
