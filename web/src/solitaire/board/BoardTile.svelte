<script lang="ts">
import { settings } from "../../browser/settings.svelte";
import { t } from "../../messages";
import Tile from "../../tiles/Tile.svelte";
import Icon from "../../ui/Icon.svelte";
import type { IconName } from "../../ui/icons";
import { faceName, placeName } from "../names";
import type { Place } from "../types";
import type { Spot } from "./geometry";
import type { Look } from "./looks";
import type { Mark } from "./marks";

interface Props {
  look: Look;
  place: Place;
  spot: Spot;
  onpick: (tile: number) => void;
}

let { look, place, spot, onpick }: Props = $props();
const { tile, face, free, visible, selected, cursor, mark, gone } = $derived(look);

const ON_TOP = 1_000_000;
const BADGES: Partial<Record<Mark, IconName>> = { wrong: "close", right: "check" };
const badge = $derived(mark && BADGES[mark]);
const label = $derived.by(() => {
  if (!face) return t("solitaire.paused");
  const state = t(mark === "hint" ? "board.hinted" : free ? "board.free" : "board.blocked");
  return t("board.tile", { tile: faceName(face), state, place: placeName(place) });
});
</script>

<button
  type="button"
  class={["tile-button", { free, selected, dim: settings.dim && !free && face }]}
  style:left="calc(var(--tile-width) * {spot.left})"
  style:top="calc(var(--tile-width) * {spot.top})"
  style:z-index={gone || mark === "hint" ? ON_TOP : spot.layer}
  inert={gone}
  data-tile={tile}
  data-mark={mark}
  tabindex={cursor ? 0 : -1}
  aria-label={label}
  aria-pressed={selected}
  aria-hidden={!visible}
  onclick={() => onpick(tile)}
>
  <Tile code={face} index={settings.index} />
  {#if badge}
    <span class="badge"><Icon name={badge} /></span>
  {/if}
</button>

<style>
button {
  position: absolute;
  display: grid;
  border-radius: calc(var(--tile-width) * 0.11);
  outline: none;
  cursor: default;
  forced-color-adjust: none;
  will-change: var(--tile-layer, auto);
}

/* Whatever is positioned is searched by itself for the pointer, on a board of 144. */
button > :global(.tile) {
  position: static;
  grid-area: 1 / 1;
}

.free {
  cursor: pointer;
}

/*
 * Washes and rings lie inside the face, where no neighbour can paint over them. A variable on the
 * button would restyle every part of the tile.
 */
button::after {
  --ring: max(2.5px, var(--tile-width) * 0.06);
  grid-area: 1 / 1;
  border-radius: inherit;
}

:where(.selected, [data-mark], button:focus-visible)::after {
  content: "";
  border: var(--ring) solid var(--colour, transparent);
}

.dim::after {
  content: "";
  background: var(--tile-dim);
}

@media (hover: hover) {
  :where(.free:hover)::after {
    content: "";
    background: rgb(255 205 70 / 0.2);
  }
}

button:focus-visible::after {
  border-color: #0b1020;
  box-shadow: inset 0 0 0 max(2px, var(--ring) * 0.7) var(--colour, #ffffff);
}

/* A hint is there to be read, so its double ring lies outside the face, over the neighbours. */
[data-mark="hint"]::after {
  --colour: #0a6fe0;
  margin: calc(var(--ring) * -1);
  border-radius: calc(var(--tile-width) * 0.11 + var(--ring));
  outline: calc(var(--ring) * 0.7) solid #ffffff;
  pointer-events: none;
  animation: beckon 700ms 3;
}

[data-mark="inTheWay"]::after {
  --colour: #d11f12;
  border-style: dashed;
  background: rgb(255 70 40 / 0.2);
}

[data-mark="refused"] {
  animation: shake 240ms;
}

[data-mark="wrong"] {
  --colour: #d11f12;
}

[data-mark="right"] {
  --colour: #07803a;
}

:is([data-mark="wrong"], [data-mark="right"])::after {
  background: color-mix(in srgb, var(--colour) 16%, transparent);
}

[data-mark="seeThrough"] {
  opacity: 0.1;
}

.selected {
  translate: -4% -4%;
}

button.selected::after {
  --colour: #c96a00;
  background: rgb(255 190 20 / 0.4);
}

.badge {
  --icon-stroke: 2.8;
  position: absolute;
  top: 0;
  right: 0;
  z-index: 1;
  display: grid;
  place-items: center;
  padding: 0.15em;
  border-radius: 0 calc(var(--tile-width) * 0.11) 0 0.6em;
  background: var(--colour);
  color: #ffffff;
  font-size: max(8px, var(--tile-width) * 0.19);
}

@keyframes beckon {
  50% {
    box-shadow: 0 0 calc(var(--ring) * 3) var(--ring) #58b0ff;
  }
}

@keyframes shake {
  25% {
    translate: -4% 0;
  }

  75% {
    translate: 4% 0;
  }
}
</style>
