<script lang="ts">
import { t } from "../messages";
import { type Box, placed } from "./boxes";
import Dice from "./Dice.svelte";
import { arrival } from "./flight";
import type { Scene } from "./scene";
import TableTile from "./TableTile.svelte";

/** The very middle of the table: the last discard, the round, the dice and the wall's count. */
let { scene, box }: { scene: Scene; box: Box } = $props();

const { last, dice, round, wall } = $derived(scene);
const strip = $derived(box.w > box.h * 2.2);
const flat = $derived(box.w > box.h * 5.5);
const [tile, text] = $derived.by(() => {
  if (flat) return [box.h * 0.64, box.w / 19.5];
  if (strip) return [box.h * 0.56, Math.min(box.h / 4.1, box.w / 17)];
  return [Math.min(box.h * 0.34, box.w * 0.3), Math.min(box.h / 7.6, box.w / 9.6)];
});
</script>

<div
  class={["hub", { strip, flat, idle: !last }]}
  style={placed(box)}
  style:--tile-width="{Math.round(tile)}px"
  style:font-size="{Math.min(text, 17)}px"
>
  <div class="dice">
    {#if round}
      <strong>{round}</strong>
    {/if}
    <Dice {dice} />
  </div>
  <p class="count"><strong>{wall.left}</strong> <span>{t("table.wall")}</span></p>
  <div class="spot" data-place="live">
    {#each last ? [last] : [] as { key, code, from, live } (key)}
      <div class={{ live }} in:arrival={from}><TableTile {code} unmarked /></div>
    {/each}
  </div>
  <p class="named" data-last-discard>
    {#if last}
      <strong>{last.name}</strong> <span>{last.thrower}</span>
    {/if}
  </p>
</div>

<style>
.hub {
  display: grid;
  grid-template: "dice dice" auto "spot named" auto "count count" auto / var(--tile-width) minmax(
      0,
      6.5em
    );
  place-content: space-evenly center;
  place-items: center;
  column-gap: 0.5em;
  padding: 0.1em 0.4em;
  border-radius: 0.9em;
  background: var(--sunken);
  box-shadow:
    inset 0 0 0 1px color-mix(in srgb, var(--accent) 55%, transparent),
    inset 0 0.2em 0.9em rgb(0 0 0 / 0.22);
  line-height: 1.1;
  text-align: center;
}

.strip {
  grid-template: "dice spot named" auto "count spot named" auto / minmax(0, 1fr) auto minmax(0, 1fr);
}

.dice {
  --dice: 1.25em;
  display: flex;
  grid-area: dice;
  align-items: center;
  gap: 0.15em 0.4em;
  color: var(--accent);
  font-size: 0.88em;
  white-space: nowrap;
}

.flat {
  grid-template-columns: auto auto minmax(0, 1fr);
  padding-block: 0;
}

.strip .dice {
  flex-direction: column;
}

.count {
  grid-area: count;
  white-space: nowrap;
}

span {
  color: var(--muted);
  font-size: 0.92em;
}

.spot {
  grid-area: spot;
  width: var(--tile-width);
  height: calc(var(--tile-width) * 1.47);
}

.live {
  border-radius: calc(var(--tile-width) * 0.12);
  box-shadow: 0 0.2em 0.8em 0.3em var(--accent);
}

.named {
  grid-area: named;
  width: 100%;
}

.named > * {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
}

.named span {
  max-height: 2.2em;
}

.named strong::first-letter {
  text-transform: uppercase;
}

.idle {
  grid-template: "dice" auto "count" auto / auto;
  align-content: center;
  row-gap: 0.4em;
}

.idle :is(.spot, .named) {
  position: absolute;
  grid-area: auto;
}

.idle .dice {
  --dice: 1.6em;
}

.flat.strip .dice,
.idle.strip .dice {
  flex-direction: row;
}
</style>
