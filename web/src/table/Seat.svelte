<script lang="ts">
import { joined, t } from "../messages";
import Backs from "./Backs.svelte";
import { rackOf } from "./backs";
import { placed } from "./boxes";
import Face from "./Face.svelte";
import { flight } from "./flight";
import type { SeatPlan } from "./layout";
import type { Group, SeatScene } from "./scene";
import { type Seating, signed } from "./seats";
import TableTile from "./TableTile.svelte";

interface Props {
  seat: number;
  seating: Seating;
  scene: SeatScene;
  plan: SeatPlan;
  /** What the seat has just called out. */
  call?: string;
  onopen: () => void;
  onpress?: (group: number) => void;
}

let { seat, seating, scene, plan, call, onopen, onpress }: Props = $props();

const { score, note, toPlay, won, marked, hidden, groups } = $derived(scene);
const { band, plate, rack } = $derived(plan);
const side = $derived(seating.side(seat));
const wind = $derived(seating.wind(seat));
const who = $derived(seating.name(seat));
const points = $derived(signed(score, seating.money));
const label = $derived(t("table.seat", { who, wind: t(`wind.${wind}`), score: points }));
</script>

{#snippet tiles({ codes, label }: Group)}
  <span class="tiles" role="img" aria-label={label}>
    {#each codes as code, at (at)}
      <TableTile {code} {side} />
    {/each}
  </span>
{/snippet}

<section
  class={side}
  style={placed(band)}
  data-place={side}
  aria-label={joined("clauses", [label, toPlay && t("table.theirTurn")])}
>
  <div class="shown" style={placed({ x: -band.x, y: -band.y })}>
    {#if rack && hidden}
      <Backs layers={rackOf(rack, side, hidden)} />
      {#if scene.hiddenLabel}
        <span role="img" aria-label={scene.hiddenLabel} style={placed(rack)}></span>
      {/if}
    {/if}
    <button
      type="button"
      class={["plate", { toPlay, won, marked, upright: plate.h > plate.w }]}
      style={placed(plate)}
      style:--size="{Math.min(plate.h, plate.w / 1.8)}px"
      onclick={onopen}
    >
      <span class="face">
        <Face {seat} />
        <b class={{ east: wind === 0 }} aria-hidden="true">{t(`wind.${wind}.letter`)}</b>
      </span>
      <strong>{who}</strong>
      <small><span class="score">{points}</span> <span class="note">{note}</span></small>
      <span class="unseen"
        >{seating.says("table.seat.open", seat, { side: t(`side.${side}`) })}</span
      >
      {#key call}
        {#if call}
          <em aria-hidden="true">{call}</em>
        {/if}
      {/key}
    </button>
    {#each groups as group, at (at)}
      <div
        class={{ dead: group.dead, loose: group.loose }}
        style={placed(plan.groups[at])}
        in:flight={group.loose ? undefined : (group.from ?? "live")}
      >
        {#if group.press}
          <button type="button" class={{ ready: group.press.ready }} onclick={() => onpress?.(at)}>
            {@render tiles(group)}
            <span class="unseen">{group.press.label}</span>
          </button>
        {:else}
          {@render tiles(group)}
        {/if}
      </div>
    {/each}
  </div>
</section>

<style>
section {
  pointer-events: none;
}

.shown > :is(div, button) {
  pointer-events: auto;
}

.plate {
  display: grid;
  grid-template: "face name" 1fr "face note" 1fr / var(--size) minmax(0, 1fr);
  column-gap: 0.6em;
  padding-right: 0.5em;
  border-radius: var(--size);
  background: var(--sunken);
  font-size: max(13px, var(--size) * 0.35);
  line-height: 1.1;
  text-align: start;
}

.upright {
  grid-template: "face" auto "name" auto "note" auto / minmax(0, 1fr);
  place-content: center;
  row-gap: 0.15em;
  padding: 0 2px;
  border-radius: 1em;
  font-size: max(12px, var(--size) * 0.35);
  text-align: center;
}

.toPlay {
  background: var(--accent);
  box-shadow: 0 0 0.9em color-mix(in srgb, var(--accent) 70%, transparent);
  color: var(--on-accent);
}

.won {
  box-shadow:
    0 0 0 2px var(--accent),
    0 0 1.2em var(--accent);
}

.marked {
  outline: 2px dashed var(--accent);
  outline-offset: 1px;
}

.face {
  position: relative;
  grid-area: face;
  justify-self: center;
  width: var(--size);
}

b {
  position: absolute;
  top: -0.1em; /* clear of what the seat calls out */
  right: -0.35em;
  width: 1.5em;
  border-radius: 0.3em;
  background: #f9f3e1;
  box-shadow: 0 1px 2px #000000aa;
  color: #1d2440;
  font-size: 0.8em;
  font-weight: 800;
  line-height: 1.5;
  text-align: center;
}

.east {
  background: #b8231c;
  color: #ffffff;
}

strong,
small,
em {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

strong {
  grid-area: name;
  align-self: end;
}

.upright strong {
  max-height: 2.2em;
  white-space: normal;
}

small {
  grid-area: note;
  font-size: 0.82em;
}

.score {
  font-size: 1.1em;
  font-weight: 700;
}

.plate:not(.upright) .note:not(:empty)::before {
  content: "· " / "";
}

.upright .score {
  display: block;
}

/* It lies over the score, so that the name still says who spoke. */
em {
  position: absolute;
  top: 52%;
  right: 0;
  z-index: 1;
  min-width: calc(100% - var(--size) - 0.5em);
  max-width: 100%;
  padding: 0.05em 0.3em;
  border-radius: 0.2em 0.7em 0.7em;
  background: #fffaf0;
  box-shadow: 0 0 0 1.5px #b8231c;
  color: #a51d17;
  font: 600 1.05em / 1.2 var(--display);
  text-align: center;
  animation: call 260ms cubic-bezier(0.3, 1.8, 0.6, 1);
}

.won em {
  background: #f5cb5c;
  box-shadow: 0 0 0 1.5px #7a5a10;
  color: #2b2006;
}

.upright em {
  top: calc(63% + 0.6em);
  right: 50%;
  width: max-content;
  min-width: 70%;
  max-width: calc(100% + 6px);
  padding-inline: 0;
  border-radius: 0.6em;
  translate: 50%;
}

.upright:has(em) small {
  opacity: 0;
}

.tiles,
div > button:not(.plate) {
  display: flex;
  border-radius: 4px;
}

:is(.left, .right) .tiles {
  flex-direction: column;
}

.ready {
  box-shadow:
    0 0 0 3px var(--accent),
    0 0 10px 4px var(--accent);
}

.dead {
  opacity: 0.6;
}

.loose {
  --tile-wash: rgb(255 200 70 / 0.2);
  animation: turn-over 420ms ease-out;
}

@keyframes call {
  from {
    scale: 0.3;
  }
}

@keyframes turn-over {
  from {
    transform: rotateX(90deg);
  }
}
</style>
