<script lang="ts">
import { t } from "../../messages";
import { duration } from "../../messages/format";
import type { Clock } from "../game/clock.svelte";
import type { Position } from "../game/position";

let { position, clock }: { position: Position; clock: Clock } = $props();

const counters = $derived([
  [t("solitaire.pairsLeft"), position.pairsLeft],
  [t("solitaire.matches"), position.matches],
  [t("solitaire.time"), duration(clock.shown)],
]);
</script>

<dl>
  {#each counters as [label, value] (label)}
    <div>
      <dt class="muted">{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
dl {
  display: grid;
  /* The middle label is the long one. */
  grid-auto-columns: minmax(0, 6.75rem) min(6.75rem, 32vw);
  grid-auto-flow: var(--counters-flow, column);
  justify-content: center;
  gap: 8px 0;
  text-align: center;
}

div {
  display: flex;
  flex-direction: column-reverse;
  justify-content: flex-end;
}

dt {
  font-size: min(0.75rem, 4.4vmin);
  line-height: 1.2;
}

dd {
  font-size: min(clamp(1.25rem, 3vmin, 1.625rem), 7.5vmin);
  font-variant-numeric: tabular-nums;
  font-weight: 700;
  line-height: 1.15;
}
</style>
