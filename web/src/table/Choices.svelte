<script lang="ts">
import { tick } from "svelte";
import { t } from "../messages";
import type { TileCode } from "../tiles/codes";
import Icon from "../ui/Icon.svelte";
import TileGroup from "./TileGroup.svelte";

export interface Choice {
  codes: TileCode[];
  title: string;
  detail?: string;
  /** What it would lead to. */
  note?: string;
  /** Why it is unwise, if it is. */
  warning?: string;
  /** Left out until the player asks for more ways. */
  unusual: boolean;
  use: () => void;
}

/** The ways to make a move, each shown as tiles. */
let { choices }: { choices: Choice[] } = $props();
let all = $state(false);
let element: HTMLElement;

const shown = $derived(choices.filter((choice) => all || !choice.unusual));

export function focus(): void {
  element.querySelector("button")?.focus({ preventScroll: true });
}
</script>

<section bind:this={element} class={{ many: shown.length > 2 }} aria-label={t("table.choices")}>
  {#each shown as { codes, title, detail, note, warning, use }, place (place)}
    <button type="button" class="way" onclick={use}>
      <TileGroup {codes} />
      <span class="words">
        {#if warning}
          <span class="warning"><Icon name="warning" /></span>
          <span class="unseen">{warning}.</span>
        {/if}
        <b>{title}</b>{detail ? t("join.clauses") : ""}{detail}
        {#if note}
          <small>{note}</small>
        {/if}
      </span>
    </button>
  {/each}
  {#if shown.length < choices.length}
    <button
      type="button"
      class="button"
      onclick={() => {
        all = true;
        tick().then(focus);
      }}
    >
      {t(shown.length ? "table.moreWays" : "table.otherMoves")}
    </button>
  {/if}
</section>

<style>
/* The ways stand in one row with the other answers. */
section {
  --tile-width: var(--choice-tile, clamp(22px, 6.2vmin, 30px));
  display: contents;
}

.many {
  --choice-flow: column;
  --tile-width: clamp(22px, 4vmin, 36px);
}

.way {
  display: flex;
  flex-direction: var(--choice-flow, column);
  align-items: center;
  gap: 1px 0.5em;
  max-width: 100%;
  padding: 0.3em 0.45em 0.2em;
  border-radius: 0.7em;
  background: var(--surface);
  box-shadow: inset 0 0 0 1.5px var(--accent);
  font-size: max(0.75rem, 0.76em);
  line-height: 1.15;
  outline-offset: 0;
}

.words {
  padding-inline: 0.2em;
}

b {
  font-size: 1.1em;
}

small {
  display: block;
  max-width: 9.5em;
  margin: auto;
  color: var(--accent);
  font-size: 0.95em;
  overflow-wrap: anywhere;
}

.warning {
  color: var(--danger);
  vertical-align: -0.3em;
}

.button {
  max-width: 5em;
  padding: 0 0.6em;
  border-radius: 0.7em;
  font-size: 0.86em;
}
</style>
