<script lang="ts">
import { t } from "../shared/messages";
import Page from "../shared/ui/Page.svelte";
import TileFan from "../shared/ui/TileFan.svelte";
import CardList from "./CardList.svelte";
import CardView from "./CardView.svelte";
import Editor from "./editor/Editor.svelte";
import { LIST, PRACTICE } from "./links";
import { explainCard, loadCard, loadGift } from "./routes";

/** The list of cards, or with `?edit=`, `?view=` or `?gift=` one card. */
let { query }: { query: URLSearchParams } = $props();

const gift = $derived(query.get("gift"));
const edited = $derived(query.get("edit"));
const id = $derived(edited || query.get("view"));
</script>

{#snippet loading()}
  <main><p class="unseen">{t("app.loading")}</p></main>
{/snippet}

{#snippet refused(reason: string)}
  <Page title={t("cards.title")}>
    <section>
      <TileFan codes={[null, "5z", null]} />
      <h1>{t("cards.refused")}</h1>
      <p class="muted" role="alert">{reason}</p>
      <a class="button primary" href={LIST}>{t("cards.title")}</a>
    </section>
  </Page>
{/snippet}

{#if gift}
  {#await loadGift(gift)}
    {@render loading()}
  {:then checked}
    <CardView {checked} />
  {:catch}
    {@render refused(t("cards.gift.gone"))}
  {/await}
{:else if id}
  {#await loadCard(id)}
    {@render loading()}
  {:then kept}
    {#if edited && id !== PRACTICE}
      <Editor {kept} />
    {:else}
      <CardView checked={kept} {id} />
    {/if}
  {:catch error}
    {@render refused(explainCard(error))}
  {/await}
{:else}
  <CardList />
{/if}

<style>
section {
  --tile-width: 56px;
  display: grid;
  justify-items: center;
  gap: 1rem;
  margin: auto;
  padding-bottom: 10vh;
  text-align: center;
}
</style>
