<script lang="ts" generics="Table extends { id: string }, Setup">
import { type Component, onMount, type Snippet } from "svelte";
import { explain as explainAny, t } from "../shared/messages";
import { route } from "../shared/router.svelte";
import Page from "../shared/ui/Page.svelte";
import Refused from "../shared/ui/Refused.svelte";
import type { SetupProps, TableProps } from "./types";

/** Seats the player at their table against bots. `?setup` in the address opens the options. */
interface Props {
  title: string;
  query: URLSearchParams;
  /** The option that a link may choose, which also opens the options. */
  linked: string;
  view: Component<TableProps<Table>>;
  /** The present table, or a new one if there is none. */
  resume: () => Promise<Table>;
  replace: (setup: Setup, leaving?: string) => Promise<Table>;
  /** Whether leaving the table would lose anything. */
  underWay: (table: Table) => boolean;
  explain?: typeof explainAny;
  options: Snippet<[SetupProps<Setup>]>;
}

let { title, query, view: View, explain = explainAny, ...game }: Props = $props();

let table = $state.raw<Table>();
let failure = $state("");
let notice = $state("");
let setting = $state<{ leaves: boolean; linked?: string } | null>(null);

onMount(async () => {
  const linked = query.get(game.linked) ?? undefined;
  const wantsSetup = query.has("setup") || linked !== undefined;
  if (wantsSetup) route.rename(route.path);
  await sit(game.resume());
  if (wantsSetup && table) setting = { leaves: game.underWay(table), linked };
});

async function sit(opening: Promise<Table>): Promise<void> {
  try {
    table = await opening;
  } catch (error) {
    if (table) notice = explain(error);
    else failure = explain(error);
  }
}

function onstart(setup: Setup): void {
  setting = null;
  notice = "";
  sit(game.replace(setup, table?.id));
}

async function follow(): Promise<void> {
  await sit(game.resume());
  notice = t("refusal.table_left");
}
</script>

<svelte:head><title>{t("app.title", { page: title })}</title></svelte:head>

{#if table}
  {#key table}
    <View
      {table}
      {notice}
      held={!!setting}
      onsetup={(leaves) => (setting = { leaves })}
      ongone={follow}
    />
  {/key}
  {#if setting}
    {@render game.options({ ...setting, onstart, onclose: () => (setting = null) })}
  {/if}
{:else if failure}
  <Page {title}><Refused title={t("american.refused")} reason={failure} /></Page>
{:else}
  <main><p class="unseen">{t("app.loading")}</p></main>
{/if}
