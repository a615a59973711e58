<script lang="ts">
import type { Snippet } from "svelte";
import { t } from "../messages";
import TileGroup from "../table/TileGroup.svelte";
import Dialog from "../ui/Dialog.svelte";
import Suggested from "./Suggested.svelte";
import { type Advice, type Names, percent, pointsIn } from "./wording";

/** `outlook` is the game's own account of where the hand stands. */
interface Props {
  advice: Advice;
  names: Names;
  outlook: Snippet<[Advice]>;
  onclose: () => void;
}

let { advice, names, outlook, onclose }: Props = $props();

const LEVELS = ["high", "some", "low", "safe"] as const;

function noteOn(cost: number, place: number): string {
  if (!place) return t("coach.best");
  return cost ? t("coach.cost", { points: pointsIn(cost, names.money) }) : t("coach.close");
}
</script>

<Dialog title={t("coach.title")} wide toRead {onclose}>
  <div class="columns">
    <section class="stack">
      {#each advice.suggestions as suggestion, place (place)}
        <Suggested {suggestion} {names} note={noteOn(suggestion.cost, place)} />
      {/each}
      {#each LEVELS as level (level)}
        {const risks = $derived(advice.risks.filter((risk) => risk.level === level))}
        {#if risks.length}
          <div>
            <h3 class={["eyebrow", level]}>
              {t("join.labelled", { label: t("coach.risks"), text: t(`coach.risk.${level}`) })}
            </h3>
            <div class="tiles">
              {#each risks as { tile, chance } (tile)}
                <div>
                  <TileGroup codes={[tile]} label={names.nameOf(tile)} />
                  {#if level === "high" || level === "some"}
                    <small>{percent(chance)}</small>
                  {/if}
                </div>
              {/each}
            </div>
          </div>
        {/if}
      {/each}
    </section>
    <section class="stack">
      <p><strong>{t("coach.chance", { percent: percent(advice.chance) })}</strong></p>
      {@render outlook(advice)}
    </section>
  </div>
</Dialog>

<style>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
  gap: 1rem 1.5rem;
}

section {
  align-content: start;
  font-size: 0.9375rem;
  line-height: 1.25;
}

section > :global(h3) {
  margin-bottom: -0.4rem;
}

.tiles {
  --tile-width: min(1.5rem, 7vw);
  display: flex;
  flex-wrap: wrap;
  text-align: center;
}

.high {
  color: var(--danger);
}

.safe {
  color: var(--good);
}
</style>
