<script lang="ts">
import type { Snippet } from "svelte";
import { MediaQuery } from "svelte/reactivity";
import { lagging } from "../../browser/lagging.svelte";
import { settings } from "../../browser/settings.svelte";
import type { Play } from "../play.svelte";
import CardSheet from "./CardSheet.svelte";
import Nearest from "./Nearest.svelte";

/** The nearest lines and the card. `beside` the table, each scrolls by itself. */
interface Props {
  play: Play;
  beside?: boolean;
  /** Shown in place of the card. */
  instead?: Snippet;
}

let { play, beside = false, instead }: Props = $props();

// Three hands fit a low panel only without their lines of words.
const low = new MediaQuery("(orientation: portrait), (height < 42em)");

const unaided = $derived(play.seating.watching || settings.realTable);
const lines = lagging(() => play.moment.lines, "card");
</script>

<div class={["panel stack", { beside, unaided }]}>
  {#if !unaided}
    <div class="nearest"><Nearest {play} brief={beside && low.current} /></div>
  {/if}
  {#if instead}
    {@render instead()}
  {:else}
    <div class="sheet">
      <CardSheet
        card={play.table.card}
        standings={unaided ? null : lines.current}
        pinned={play.pins.lines}
        onpin={(line) => play.pin(line)}
      />
    </div>
  {/if}
</div>

<style>
.panel {
  gap: 8px;
}

.beside {
  grid-template-rows: fit-content(56%) minmax(0, 1fr);
  height: 100%;
}

.beside > * {
  overflow-y: auto;
  overscroll-behavior: contain;
  scrollbar-width: thin;
  contain: paint; /* so that a move on the table does not paint these again */
}

.sheet {
  border-radius: 0.875rem;
}

@media (orientation: portrait) {
  .beside {
    --near-tile: 2.2dvh;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
  }
}

.unaided {
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
</style>
