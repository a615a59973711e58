<script lang="ts">
import { getAbortSignal, onMount } from "svelte";
import { t } from "../messages";
import { Attempt } from "../ui/attempt.svelte";
import Failure from "../ui/Failure.svelte";
import { titleOf } from "./actions";
import { editLink, LIST } from "./links";
import { explainCard, listCards } from "./routes";
import type { Summary } from "./types";

/** Chooses one of the player's cards, or with null the practice card. */
let { card = $bindable() }: { card: string | null } = $props();

const name = $props.id();
const attempt = new Attempt(explainCard);
let cards = $state.raw<Summary[]>([]);
let passedOver = $state("");

onMount(() => {
  const left = getAbortSignal();
  attempt.run(async () => {
    cards = await listCards();
    if (left.aborted) return; // `card` may be bound to another game's rules by now
    const wanted = cards.find(({ id }) => id === card);
    if (card === null || wanted?.faults === 0) return;
    passedOver = wanted ? t("cards.pick.unready", { title: titleOf(wanted) }) : t("cards.missing");
    card = null;
  });
});

const reveal = (label: HTMLElement) => label.scrollIntoView({ block: "nearest" });
</script>

<fieldset>
  <legend class="eyebrow">{t("setup.card")}</legend>
  <div>
    <label class="choice">
      <input type="radio" {name} value={null} bind:group={card}>
      {t("card.practice")}
      <small class="muted">{t("cards.ours")}</small>
    </label>
    {#each cards as each (each.id)}
      {#if each.faults}
        <a class="choice unready" href={editLink(each.id)}>
          {titleOf(each)}
          <small
            >{each.lines ? t("cards.toMend", { count: each.faults }) : t("cards.noLines")}</small
          >
        </a>
      {:else}
        <label class="choice" {@attach each.id === card && reveal}>
          <input type="radio" {name} value={each.id} bind:group={card}>
          {titleOf(each)}
          <small class="muted">{t("cards.lines", { count: each.lines })}</small>
        </label>
      {/if}
    {/each}
    <a class="choice manage" href={LIST}>{t(cards.length ? "cards.title" : "setup.manage")}</a>
  </div>
  <Failure text={passedOver || attempt.failure} />
</fieldset>

<style>
div {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.35rem;
}

.choice {
  justify-content: center;
  gap: 0.1rem;
  min-height: 2.75rem;
  overflow-wrap: anywhere;
  font-size: 0.9375rem;
}

small {
  font-size: 0.8125rem;
  font-weight: 400;
}

.unready,
.manage {
  border: 2px dashed var(--line);
  background: none;
}

.unready small {
  color: var(--danger);
}

.manage {
  text-decoration: underline;
}
</style>
