<script lang="ts">
import TablePage from "../playing/TablePage.svelte";
import { t } from "../shared/messages";
import SetupDialog from "./dialogs/SetupDialog.svelte";
import { explainHongKong } from "./names";
import { openTable } from "./routes";
import { Shelf } from "./rules/shelf.svelte";
import { keepSetup, lastSetup, rulesFor, type Setup } from "./setup";
import TableView from "./Table.svelte";
import type { Table } from "./types";

let { query }: { query: URLSearchParams } = $props();

const shelf = new Shelf();

async function open(setup: Setup, leaving?: string): Promise<Table> {
  await shelf.load();
  const { level } = setup;
  return openTable({ rules: rulesFor(setup, shelf), bots: [level, level, level], leaving });
}

function replace(setup: Setup, leaving?: string): Promise<Table> {
  keepSetup(setup);
  return open(setup, leaving);
}

const underWay = ({ moment: { number, sequence, view } }: Table) =>
  (number > 1 || sequence > 0) && view.result?.next !== null;
</script>

<TablePage
  title={t("hk.title")}
  {query}
  linked="rules"
  view={TableView}
  resume={() => open(lastSetup())}
  {replace}
  {underWay}
  explain={explainHongKong}
>
  {#snippet options(given)}
    <SetupDialog {shelf} {...given} />
  {/snippet}
</TablePage>
