<script lang="ts">
import { tick, untrack } from "svelte";
import { innerHeight, innerWidth } from "svelte/reactivity/window";
import { t } from "../messages";
import type { TileCode } from "../tiles/codes";
import { announce } from "../ui/announce.svelte";
import { flight, type Place } from "./flight";
import type { RackOrder, RackTile } from "./rack.svelte";
import { RackGeometry, ROW, type Spot } from "./rackGeometry";
import type { Sizes } from "./sizes";
import { sliding } from "./sliding.svelte";
import TableTile from "./TableTile.svelte";
import { taking } from "./taking";

interface Props {
  rack: RackOrder;
  /** The most tiles that it can hold just now. */
  room: number;
  sizes: Sizes;
  /** Tiles that the coach points to. */
  suggested?: TileCode[];
  name: (code: TileCode) => string;
  /** Where the latest tiles came from, and where those that left have gone. */
  from: Place | undefined;
  to: Place | undefined;
  ontap: (tile: RackTile) => void;
  /** A tile was dragged clear of the rack, and let go. It hangs there until this is done. */
  onthrow: (tile: RackTile) => Promise<void>;
}

let { rack, room, sizes, suggested = [], name, from, to, ontap, onthrow }: Props = $props();

const DRAG_PX = 10;
// In tile widths: a finger that slides no further than this meant to tap.
const SLIP = 0.4;

let element: HTMLElement;
let width = $state(0);
let cursor = $state<number>();
let drag = $state.raw<(Spot & { key: number }) | null>(null);
let thrown = $state.raw<typeof drag>(null);
let pressed: { x: number; y: number; from: Spot } | null = null;
let dragged = false;

// Whoever enlarges the text wants large tiles too, and an upright screen has room for two rows.
const geometry = $derived.by(() => {
  const height = innerHeight.current ?? 0;
  const upright = height > (innerWidth.current ?? 0);
  const text = upright ? Math.min(sizes.text, height / 560) : 1;
  const largest = Math.max(sizes.rack, height * (upright ? 0.06 * Math.max(1, text) : 0.085));
  const least = Math.max(sizes.rack, 36 * text);
  return new RackGeometry(width, Math.max(room, rack.tiles.length), largest, least);
});
const stop = $derived(rack.tiles.find(({ key }) => key === cursor) ?? rack.tiles[0]);

const pointed = $derived.by(() => {
  const take = taking(suggested);
  return [...rack.tiles].reverse().flatMap(({ key, code }) => (take(code) ? [key] : []));
});

function label({ key, code }: RackTile): string {
  const tile = pointed.includes(key) ? t("coach.suggested", { tile: name(code) }) : name(code);
  if (key === rack.drawn) return t("table.rack.drawn", { tile });
  return rack.received.includes(key) ? t("table.rack.received", { tile }) : tile;
}

let focusIsOwed = false;

// No tile is drawn until the rack has been measured.
$effect(() => {
  if (width && focusIsOwed) untrack(focus);
});

export function focus(key = rack.drawn ?? stop?.key): void {
  focusIsOwed = !width;
  cursor = key;
  element.querySelector<HTMLElement>(`[data-key="${key}"]`)?.focus({ preventScroll: true });
}

function press(event: PointerEvent & { currentTarget: HTMLElement }, from: Spot): void {
  if (event.button || !event.isPrimary) return;
  pressed = { x: event.clientX, y: event.clientY, from };
  dragged = false;
  event.currentTarget.setPointerCapture(event.pointerId);
}

function move(event: PointerEvent, { key }: RackTile): void {
  if (!pressed || !event.isPrimary) return;
  const [across, down] = [event.clientX - pressed.x, event.clientY - pressed.y];
  dragged ||= Math.hypot(across, down) > DRAG_PX;
  if (dragged) drag = { key, x: pressed.from.x + across, y: pressed.from.y + down };
}

async function release(event: PointerEvent, tile: RackTile): Promise<void> {
  if (!event.isPrimary) return;
  const [end, from] = [drag, pressed?.from];
  cancel();
  if (!end || !from) return;
  if (Math.hypot(end.x - from.x, end.y - from.y) < SLIP * geometry.tileWidth) {
    ontap(tile);
  } else if (geometry.isClear(end.y)) {
    thrown = end;
    await onthrow(tile);
    thrown = null;
  } else {
    rack.move(tile.key, geometry.placeAt(end.x, end.y, rack.tiles.length));
  }
}

function cancel(): void {
  pressed = null;
  drag = null;
}

/** Where a tile stands, making way for one that is being dragged along the rack. */
function spotOf({ key }: RackTile, at: number): Spot {
  if (drag?.key === key) return drag;
  if (thrown?.key === key) return thrown;
  const count = rack.tiles.length;
  if (!drag || geometry.isClear(drag.y)) {
    return geometry.spot(at, key === rack.drawn && at === count - 1);
  }
  const lifted = rack.tiles.findIndex((tile) => tile.key === drag?.key);
  const closedUp = at - Number(at > lifted);
  return geometry.spot(
    closedUp + Number(closedUp >= geometry.placeAt(drag.x, drag.y, count)),
    false,
  );
}

async function onkeydown(event: KeyboardEvent, { key }: RackTile, at: number): Promise<void> {
  const last = rack.tiles.length - 1;
  const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
  if (wanted === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const place = (wanted + last + 1) % (last + 1);
  if (!event.shiftKey) return focus(rack.tiles[place].key);
  rack.move(key, place);
  announce(t("table.rack.moved", { place: place + 1, count: last + 1 }));
  await tick();
  focus(key);
}
</script>

<section
  bind:this={element}
  bind:clientWidth={width}
  aria-label={t("table.rack")}
  class={{ dragging: drag }}
  data-place="rack"
  style:--tile-width="{geometry.tileWidth}px"
  style:--row="{geometry.tileWidth * ROW}px"
  style:height="{geometry.height}px"
>
  {#each width ? rack.tiles : [] as tile, at (tile.key)}
    <button
      type="button"
      class={{
        suggested: pointed.includes(tile.key),
        held: drag?.key === tile.key,
        received: rack.received.includes(tile.key),
      }}
      data-key={tile.key}
      tabindex={tile === stop ? 0 : -1}
      aria-label={label(tile)}
      aria-pressed={rack.selected.includes(tile.key)}
      style:translate="{spotOf(tile, at).x}px {spotOf(tile, at).y}px"
      onclick={(event) => (dragged && event.detail) || ontap(tile)}
      onfocus={() => (cursor = tile.key)}
      onkeydown={(event) => onkeydown(event, tile, at)}
      onpointerdown={(event) => press(event, spotOf(tile, at))}
      onpointermove={(event) => move(event, tile)}
      onpointerup={(event) => release(event, tile)}
      onpointercancel={cancel}
      {@attach sliding(
        () => spotOf(tile, at),
        () => !!drag,
      )}
      in:flight={from}
      out:flight={to}
    >
      <span><TableTile code={tile.code} unmarked={rack.selected.includes(tile.key)} /></span>
    </button>
  {/each}
</section>

<style>
/* Each row stands on a ledge, and a standing tile shows its top edge. */
section {
  --tile-edge-shows: -0.13;
  --ledge: calc(var(--tile-width) * 0.12);
  position: relative;
  background:
    linear-gradient(
      transparent calc(100% - var(--ledge) * 5),
      #00000055 calc(100% - var(--ledge)),
      color-mix(in srgb, var(--rail-lit) 65%, #ffd9a0) 0,
      var(--rail-lit)
    )
    0 var(--ledge) / 100% var(--row);
}

button {
  position: absolute;
  top: 0;
  left: 0;
  outline: none;
  touch-action: none;
  will-change: transform; /* or each slide would make a layer, and paint the rack again */
}

.dragging button:not(.held) {
  transition: translate 180ms ease-out;
}

.held {
  z-index: 20;
  cursor: grabbing;
}

span {
  position: relative;
  display: block;
  border-radius: calc(var(--tile-width) * 0.11);
  transition: translate 90ms;
}

[aria-pressed="true"] span {
  translate: 0 calc(var(--tile-width) * -0.2);
}

button:focus-visible:not(.held) {
  z-index: 2;
}

button:focus-visible span {
  outline: 3px solid var(--focus);
  outline-offset: 2px;
}

[aria-pressed="true"] span::after {
  content: "";
  position: absolute;
  inset: 0;
  border: max(2.5px, var(--tile-width) * 0.06) solid #c96a00;
  border-radius: inherit;
  background: rgb(255 190 20 / 0.25);
}

.received span::before {
  content: "";
  position: absolute;
  inset: auto 22% calc(var(--tile-width) * -0.11);
  height: calc(var(--tile-width) * 0.07);
  border-radius: 3px;
  background: var(--accent);
}

.suggested span::before {
  content: "";
  position: absolute;
  inset: calc(var(--tile-width) * -0.2) auto auto 50%;
  z-index: 2;
  height: 0;
  border: calc(var(--tile-width) * 0.2) solid transparent;
  border-top: calc(var(--tile-width) * 0.28) solid var(--accent);
  border-radius: 0;
  background: none;
  filter: drop-shadow(0 1px 1px #000000);
  translate: -50%;
}
</style>
