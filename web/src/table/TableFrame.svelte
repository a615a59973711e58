<script lang="ts" module>
import { MediaQuery } from "svelte/reactivity";

/** Whether there is room for a panel beside the table. Without it, a drawer serves. */
export const roomy = new MediaQuery(
  "(min-width: 56em) and (min-height: 34em), (min-width: 43em) and (min-height: 56em)",
);
</script>

<script lang="ts">
import type { Snippet } from "svelte";

/** A wooden table on any screen. Each part has its own room, so that none covers another. */
interface Props {
  head: Snippet;
  felt: Snippet;
  /** Whatever is said to the player, and their answers. */
  desk: Snippet;
  hand: Snippet;
  /** Shown only on a `roomy` screen. */
  panel?: Snippet;
}

let { head, felt, desk, hand, panel }: Props = $props();
</script>

<main class={[roomy.current ? "roomy" : "small", { beside: panel && roomy.current }]}>
  <div class="cloth"></div>
  <div class="head">{@render head()}</div>
  <div class="felt" data-apart>{@render felt()}</div>
  <div class="rack">{@render hand()}</div>
  <div class="desk">{@render desk()}</div>
  {#if panel && roomy.current}
    <div class="panel" data-apart>{@render panel()}</div>
  {/if}
</main>

<style>
main {
  --rim: 0px;
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: "head" auto "felt" minmax(0, 1fr) "desk" auto "rack" auto / minmax(0, 1fr);
  height: 100dvh;
  padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
    env(safe-area-inset-left);
  overflow: clip;
  background:
    repeating-linear-gradient(179.4deg, #0000 0 5px, #0000000d 6px, #0000 8px 13px, #ffffff07 15px),
    radial-gradient(120% 110% at 50% 45%, var(--rail-lit), var(--rail));
  -webkit-user-select: none;
  user-select: none;
}

.cloth {
  position: relative;
  grid-area: felt / felt / desk / desk;
  margin-inline: var(--rim);
  border-radius: calc(var(--rim) * 1.6);
  background: radial-gradient(75% 80% at 50% 44%, var(--table) 35%, var(--table-edge) 125%);
  box-shadow:
    inset 0 2px 14px var(--shadow),
    0 0 0 1.5px color-mix(in srgb, var(--accent) 45%, var(--rail));
}

/* Each part is a layer, so that a move paints neither the cloth nor another part again. */
main > div {
  will-change: opacity;
}

.cloth::after {
  content: "";
  position: absolute;
  inset: 0;
  border-radius: inherit;
  background: url("../styles/grain.svg");
  opacity: var(--grain);
}

.head {
  display: flex;
  grid-area: head;
  align-items: center;
  padding-inline: var(--rim);
}

.felt {
  grid-area: felt;
  min-height: 0;
  padding: calc(var(--rim) * 0.6 + 4px) calc(var(--rim) * 1.7 + 3px) 0;
}

/* It keeps room for a claim, so that the felt seldom has to give way to one. */
.desk {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  grid-area: desk;
  place-content: safe end;
  align-items: center;
  gap: 2px 12px;
  min-height: 104px;
  max-height: 42dvh;
  padding: 3px calc(var(--rim) * 1.7 + 6px) 5px;
  overflow: hidden auto;
  scrollbar-width: thin;
}

.rack {
  z-index: 1;
  grid-area: rack;
  padding: 2px 4px 3px;
}

.panel {
  grid-area: panel;
  contain: strict;
}

/* Seven buttons must leave the title its room. */
@media (orientation: portrait) and (width < 420px) {
  .head :global(.icon-button) {
    width: 39px;
  }
}

@media (orientation: landscape) {
  .small {
    --rim: 4px;
    grid-template:
      "head felt desk" minmax(0, 1fr)
      "rack rack rack" auto
      / var(--touch) minmax(0, 1fr) clamp(160px, 24vw, 30vw);
    padding-top: max(3px, env(safe-area-inset-top));
  }

  .small .head {
    --touch: clamp(30px, 11.4dvh, 44px);
    flex-direction: column;
    padding: 0;
  }

  .small .felt {
    padding: 2px 0 1px 9px;
  }

  .small .desk {
    flex-flow: column;
    align-items: stretch;
    gap: 4px;
    max-height: none;
    padding: 6px 10px 6px 6px;
  }

  .small .desk > :global(*) {
    flex: none;
  }

  .small .desk > :global(:has([data-chat])) {
    flex-grow: 1;
  }
}

.roomy {
  --rim: 12px;
}

.roomy .desk {
  --prompt-align: end;
  --choice-flow: row;
  --choice-tile: clamp(26px, 2.4vw, 36px);
  align-content: safe center;
  min-height: 78px;
}

.beside {
  grid-template-areas: "head" "felt" "desk" "rack" "panel";
  grid-template-rows: auto minmax(0, 1fr) auto auto 22dvh;
}

.beside .panel {
  margin: 4px var(--rim) 8px;
}

@media (orientation: landscape) {
  .beside {
    grid-template:
      "head panel" auto
      "felt panel" minmax(0, 1fr)
      "desk panel" auto
      "rack rack" auto
      / minmax(0, 1fr) clamp(17.5rem, 26vw, 32rem);
  }

  .roomy .rack {
    padding-inline: var(--rim);
  }

  .beside .panel {
    margin: 10px var(--rim) 0 0;
  }
}

@media (orientation: landscape) and (width >= 76em) {
  .beside {
    grid-template-areas: "head panel" "felt panel" "desk panel" "rack panel";
  }

  .beside .panel {
    margin-bottom: 10px;
  }
}
</style>
