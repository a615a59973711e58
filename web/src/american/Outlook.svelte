<script lang="ts">
import type { Model } from "../api/types";
import Target from "../coach/Target.svelte";
import { percent } from "../coach/wording";
import { joined, listed, t } from "../messages";
import { groupsIn, missingIn } from "./card/places";
import { listOf } from "./names";
import type { Play } from "./play.svelte";

/** The coach's view of the card: the player's lines, and the others'. */
let { play, advice }: { play: Play; advice: Model<"AmericanAdvice"> } = $props();

const NAMED = 5;

function some(lines: number[]): string {
  const more = lines.length > NAMED ? [t("coach.reads.more", { count: lines.length - NAMED })] : [];
  return listed(
    [...lines.slice(0, NAMED).map((line) => play.lineName(line)), ...more],
    "disjunction",
  );
}
</script>

<h3 class="eyebrow">{t("coach.lines")}</h3>
{#each advice.lines as { line, away, chance, places } (line)}
  <Target
    title={play.lineName(line)}
    detail={joined("clauses", [
      t("card.away", { count: away }),
      t("coach.chance.line", { percent: percent(chance) }),
    ])}
    groups={groupsIn(places)}
    label={t("coach.plan.needs", { tiles: listOf(missingIn(places)) })}
  />
{:else}
  <p>{t("card.none")}</p>
{/each}
{#if advice.lost.length}
  <p class="muted">
    {t("coach.lost", { lines: listed(advice.lost.map((line) => play.lineName(line))) })}
  </p>
{/if}
{#if advice.reads.length}
  <h3 class="eyebrow">{t("coach.reads")}</h3>
  {#each advice.reads as { seat, lines } (seat)}
    <p><strong>{play.seating.name(seat)}</strong> {some(lines) || t("coach.reads.none")}</p>
  {/each}
{/if}
