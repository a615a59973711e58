<script lang="ts">
import Page from "../frame/Page.svelte";
import { t } from "../messages";
import SolitaireCard from "./SolitaireCard.svelte";
import Today from "./Today.svelte";
</script>

<Page>
  <div class="home">
    <h1 class="unseen">{t("app.name")}</h1>
    <SolitaireCard />
    <Today all />
    <p class="muted">{t("site.data")}</p>
  </div>
</Page>

<style>
.home {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.875rem;
  width: min(36rem, 100%);
  margin: 1rem auto 0;
}

p {
  font-size: 0.875rem;
  text-align: center;
}
</style>
