<script lang="ts">
import { tick, untrack } from "svelte";
import { whenSpare } from "../../browser/chores";
import { usingKeys } from "../../browser/keyboard";
import { motion } from "../../browser/motion";
import { t } from "../../messages";
import type { Position } from "../game/position";
import type { Place } from "../types";
import BoardTile from "./BoardTile.svelte";
import type { Camera } from "./camera.svelte";
import { gestures } from "./gestures";
import { type Look, steadyLooks } from "./looks";
import type { Mark } from "./marks";
import { lift, slideFaces } from "./movement";
import { type Direction, following, nearest, neighbour, visibleTiles } from "./navigation";
import Shadows from "./Shadows.svelte";

interface Props {
  places: Place[];
  position: Position;
  camera: Camera;
  marks: Map<number, Mark>;
  selected: number | null;
  faceDown: boolean;
  /** For looking at only. */
  still: boolean;
  onpick: (tile: number) => void;
}

let { places, position, camera, marks, selected, faceDown, still, onpick }: Props = $props();
let board = $state<HTMLElement>();
let wanted = $state<number>();

const { spots, width, height, depth } = $derived(camera.plan);
const visible = $derived(new Set(visibleTiles(places, position)));
const cursor = $derived.by(() => {
  if (wanted === undefined) return nearest(places, [...position.free], 0);
  return visible.has(wanted) ? wanted : nearest(places, [...visible], wanted);
});

const steady = steadyLooks();
const wantedLooks = $derived.by(() => {
  const { tiles, faces, free } = position;
  return tiles.map((tile) =>
    steady({
      tile,
      face: faceDown ? null : faces[tile],
      free: free.has(tile),
      visible: visible.has(tile),
      selected: selected === tile && !faceDown,
      cursor: cursor === tile,
      mark: marks.get(tile),
    }),
  );
});

// A match's own frame only sets its two tiles moving. The rest is drawn when there is time.
let held = $state.raw<Look[]>();
let leaving = $state.raw<Look[]>([]);
const looks = $derived.by(() => {
  const going = leaving.filter(({ tile }) => !position.has(tile));
  return held ?? [...wantedLooks, ...going].sort((one, other) => one.tile - other.tile);
});

const casting = $derived(
  looks.filter(({ gone, mark }) => !gone && mark !== "seeThrough").map(({ tile }) => tile),
);

let before: Position | undefined;
let drawn: Look[] = [];

$effect.pre(() => {
  const [was, now] = [before ?? position, position];
  before = now;
  untrack(() => show(was, now));
});

$effect(() => {
  drawn = looks;
});

function show(was: Position, now: Position): void {
  const changed = [...places.keys()].filter((tile) => was.has(tile) !== now.has(tile));
  const moving = motion() ? changed : [];
  const going = moving.filter((tile) => !now.has(tile));
  const hadFocus = board?.contains(document.activeElement);
  const move = (tile: number) => {
    const partner = moving.length === 2 ? moving.find((other) => other !== tile) : undefined;
    const [button, way] = [element(tile), [spots[tile], spots[partner ?? tile]]];
    for (const earlier of now.has(tile) ? (button?.getAnimations() ?? []) : []) earlier.cancel();
    // At once, since the next tap may be for the tile beneath.
    button?.style.setProperty("pointer-events", now.has(tile) ? null : "none");
    return button && lift(button, way, camera.tileWidth, now.has(tile)).finished;
  };

  if (going.length) {
    const theirs: Look[] = drawn
      .filter(({ tile }) => going.includes(tile))
      .map((look) => ({ ...look, gone: true }));
    [held, leaving] = [drawn, [...leaving.filter(({ tile }) => !going.includes(tile)), ...theirs]];
    whenSpare(release, "tiles");
    const end = () => (leaving = leaving.filter((look) => !theirs.includes(look)));
    Promise.allSettled(going.map(move)).then(() => whenSpare(end, "tidying"));
  } else {
    held = undefined;
  }
  tick().then(() => {
    for (const tile of moving) if (now.has(tile)) move(tile)?.catch(() => {});
    if (board) slideFaces(board, spots, was, now);
    if (hadFocus && usingKeys()) keepFocus();
    // Moving the focus lays the board out, which a click's own frames have no time for.
    else if (hadFocus) whenSpare(() => hasLostFocus() && keepFocus(), "tidying");
  });
}

const release = () => (held = undefined);
const keepFocus = () => element(cursor)?.focus({ preventScroll: true });
const hasLostFocus = () =>
  document.activeElement === document.body || board?.contains(document.activeElement);

function element(tile: number | undefined): HTMLElement | null | undefined {
  return board?.querySelector(`[data-tile="${tile}"]`);
}

function pick(tile: number): void {
  wanted = tile;
  onpick(tile);
}

export function focus(tile = cursor): void {
  if (tile === undefined) return;
  wanted = tile;
  element(tile)?.focus({ preventScroll: true });
}

/** The first key only enters the board; later ones move within it. */
function go(next: (from: number) => number | undefined): void {
  if (cursor === undefined) return;
  const tile = board?.contains(document.activeElement) ? (next(cursor) ?? cursor) : cursor;
  focus(tile);
  camera.reveal([spots[tile]]);
}

export function step(direction: Direction): void {
  go((from) => neighbour(places, [...visible], from, direction));
}

export function nextFree(by: 1 | -1): void {
  go((from) => following(places, [...position.free], from, by));
}
</script>

<div
  class={["frame", { zoomed: camera.canZoomOut }]}
  bind:clientWidth={camera.frame.width}
  bind:clientHeight={camera.frame.height}
  {@attach gestures(camera)}
>
  {#if camera.frame.width}
    <section
      bind:this={board}
      class="board"
      aria-label={t("board.label")}
      inert={still}
      data-quick
      style:--tile-width="{camera.tileWidth}px"
      style:--tile-depth="{camera.tileWidth * depth}px"
      style:--width={width}
      style:--height={height}
      style:translate="{Math.round(camera.pan.x)}px {Math.round(camera.pan.y)}px"
    >
      <Shadows {spots} tiles={casting} />
      {#each looks as look (look.tile)}
        <BoardTile {look} place={places[look.tile]} spot={spots[look.tile]} onpick={pick} />
      {/each}
    </section>
  {/if}
</div>

<style>
.frame {
  position: absolute;
  inset: 0;
  isolation: isolate;
  touch-action: none;
  -webkit-user-select: none;
  user-select: none;
}

/* With a layer for each tile, a click redraws only those it changes. Zoomed, few are in view. */
.frame:not(.zoomed) {
  --tile-layer: opacity, transform;
}

.zoomed {
  overflow: clip;
  cursor: grab;
}

/* Centered by its margins, since a shift by part of a pixel would blur every tile. */
.board {
  position: absolute;
  top: 50%;
  left: 50%;
  width: calc(var(--tile-width) * var(--width));
  height: calc(var(--tile-width) * var(--height));
  margin: calc(var(--tile-width) * var(--height) / -2) calc(var(--tile-width) * var(--width) / -2);
  animation: appear 260ms ease-out;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
