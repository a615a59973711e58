<script lang="ts">
import type { Model } from "../api/types";
import { route } from "../browser/router.svelte";
import Page from "../frame/Page.svelte";
import { KINDS, type Kind, leads } from "../games";
import { t } from "../messages";
import { ownTables } from "../parties/routes";
import ComingBack from "../profile/ComingBack.svelte";
import { profile, refreshProfile } from "../profile/profile.svelte";
import FriendsCard from "./FriendsCard.svelte";
import LearnCard from "./LearnCard.svelte";
import MyGroups from "./MyGroups.svelte";
import RealTableCard from "./RealTableCard.svelte";
import SolitaireCard from "./SolitaireCard.svelte";
import TableCard from "./TableCard.svelte";
import Today from "./Today.svelte";

let comingBack = $state(false);
let tables = $state.raw<Model<"OwnTable">[]>([]);

// Without an answer each card still offers a game, and the table itself says what is wrong.
ownTables()
  .then((found) => (tables = found))
  .catch(() => {});

// Something may have been played since the page was loaded.
const known = route.visit > 1 && !profile.view?.used ? refreshProfile() : undefined;
</script>

<Page>
  <div class="home">
    <div class="welcome">
      <h1>{t("home.heading")}</h1>
      <p class="muted">{t("home.tagline")}</p>
      {#await known then}
        {#if profile.view?.used === false}
          <button type="button" onclick={() => (comingBack = true)}>{t("back.offer")}</button>
        {/if}
      {/await}
    </div>
    <div class="mine">
      <Today />
      <MyGroups />
    </div>
    <div class="games">
      {@render atTables(KINDS.filter(leads))}
      <SolitaireCard journey />
      {@render atTables(KINDS.filter((kind) => !leads(kind)))}
    </div>
    <FriendsCard />
    <LearnCard />
    <RealTableCard />
    <p class="private muted">{t("home.private")}</p>
  </div>
</Page>

{#if comingBack}
  <ComingBack onclose={() => (comingBack = false)} />
{/if}

{#snippet atTables(kinds: Kind[])}
  {#each kinds as kind (kind)}
    <TableCard {kind} table={tables.find((table) => table.kind === kind)} />
  {/each}
{/snippet}

<style>
.home {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(0.75rem, 2vmin, 1.25rem);
  margin: auto 0;
}

.welcome,
.private {
  grid-column: 1 / -1;
  text-align: center;
}

.welcome {
  padding: 0 0 0.5vmin;
}

h1 {
  font-size: clamp(1.75rem, 5vmin, 3.25rem);
}

.welcome p {
  margin-top: 0.25rem;
  font-size: clamp(0.9375rem, 2.2vmin, 1.1875rem);
}

.welcome button {
  min-height: 44px;
  margin-block: -0.4rem -0.75rem;
  padding: 0 0.5rem;
  font-size: 0.9375rem;
  font-weight: 600;
  text-decoration: underline;
  text-underline-offset: 0.2em;
}

.mine,
.games {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  gap: inherit;
}

.games > :global(*) {
  flex: 1 1 15rem;
}

.mine :global(.card) {
  flex: 1 1 18rem;
}

.private {
  font-size: 0.875rem;
}

@media (height < 30em), (height < 54em) and (width > 56em) {
  .welcome {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    column-gap: 0.75rem;
  }
}

@media (min-width: 39em) {
  .home {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}

@media (height < 30em), (width < 32em) and (height < 49em) {
  .home {
    gap: 0.5rem;
  }

  h1 {
    font-size: 1.5rem;
  }

  .welcome p {
    margin: 0;
  }
}

@media (height < 30em) {
  .games > :global(*) {
    flex-basis: 11.5rem;
  }
}
</style>
