<script lang="ts">
import { tick } from "svelte";
import { lagging } from "../../browser/lagging.svelte";
import { t } from "../../messages";
import type { Play } from "../play.svelte";
import type { Standing } from "../types";
import NearLine from "./NearLine.svelte";

/** The pinned lines, then the nearest. With `onopen`, only the first, as a way to the card. */
let { play, onopen, brief }: { play: Play; onopen?: () => void; brief?: boolean } = $props();

const SHOWN = 3;

let element: HTMLElement;

const pinned = (line: number) => play.pins.lines.includes(line);

function listing(lines: Standing[]): Standing[] {
  const laidOut = lines.filter(({ places }) => places);
  const pins = laidOut.filter(({ line }) => pinned(line));
  const others = laidOut.filter(({ line }) => !pinned(line));
  return [...pins, ...others.slice(0, Math.max(SHOWN - pins.length, 1))];
}

// A row is fourteen tiles to draw, so each follows a move by itself.
const rows = Array.from({ length: SHOWN }, () => lagging(() => play.moment.lines, "nearest"));
const shown = $derived.by(() => {
  const [first, second, rest] = rows.map(({ current }) => listing(current));
  return [...first.slice(0, 1), ...(onopen ? [] : [...second.slice(1, 2), ...rest.slice(2)])];
});

/** The focus goes with the hand to its new row. */
async function pin(line: number): Promise<void> {
  play.pin(line);
  await tick();
  element.querySelectorAll("button")[shown.findIndex((it) => it.line === line)]?.focus();
}
</script>

<section
  bind:this={element}
  class={["stack", { strip: onopen }]}
  aria-label={t(onopen ? "card.nearestOne" : "card.nearest")}
>
  {#if !onopen}
    <h2 class="eyebrow">{t("card.nearest")}</h2>
  {/if}
  {#each shown as standing, at (at)}
    <button
      type="button"
      aria-pressed={onopen ? undefined : pinned(standing.line)}
      onclick={() => (onopen ? onopen() : pin(standing.line))}
    >
      <NearLine
        line={play.table.card.lines[standing.line]}
        {standing}
        brief={brief || !!onopen}
        first={!at}
        pinned={pinned(standing.line)}
      />
    </button>
  {:else}
    <p class="muted">{t("card.none")}</p>
  {/each}
</section>

<style>
section {
  align-content: start;
  gap: 4px;
}

h2 {
  margin: 0 0.5rem;
}

button {
  padding: 3px 8px 4px;
  border-radius: 0.6rem;
  background: var(--sunken);
  outline-offset: -2px;
}

.strip {
  --near-tile: clamp(17px, 3.4vh, 40px);
}

.strip button {
  padding-block: 1px;
}

p {
  padding: 0.5rem;
  font-size: 0.875rem;
}
</style>
