<script lang="ts">
import type { Snippet } from "svelte";
import { reusing } from "../api/reusing";
import { lagging } from "../browser/lagging.svelte";
import { motion } from "../browser/motion";
import { settings } from "../browser/settings.svelte";
import { t } from "../messages";
import type { TileCode } from "../tiles/codes";
import Backs from "./Backs.svelte";
import { wallOf } from "./backs";
import { placed } from "./boxes";
import Discards from "./Discards.svelte";
import Hub from "./Hub.svelte";
import Journeys from "./Journeys.svelte";
import { layOut, type Plan } from "./layout";
import { grid, heap, hubApart, river, rivers } from "./pools";
import Seat from "./Seat.svelte";
import type { Scene } from "./scene";
import type { Seating } from "./seats";
import type { Sizes } from "./sizes";

/** The four sides of a table, filling whatever holds it. Nothing on it is laid out by the browser. */
interface Props {
  scene: Scene;
  seating: Seating;
  sizes: Sizes;
  game: { faces: TileCode[]; rivers: boolean; nameOf(code: TileCode): string };
  /** By seat, what has just been called out. */
  calls?: Record<number, string>;
  /** Shown in place of the discards. */
  instead?: Snippet;
  onopen: (seat: number) => void;
  onpress?: (seat: number, group: number) => void;
}

let { scene, seating, sizes, game, calls, instead, onopen, onpress }: Props = $props();
let size = $state.raw<DOMRectReadOnly>();
let earlier: Plan | undefined;

const { discards } = $derived(scene);
const around = lagging(
  () => ({ seats: scene.seats, moving: scene.motion }),
  "seats",
  () => scene,
);
const stacks = lagging(() => scene.wall, "wall");
const { seats, moving } = $derived(around.current);
const wall = $derived(stacks.current);
const plan = $derived.by(() => {
  const shown = seating.seats.map((seat) => [seating.side(seat), seats[seat].groups]);
  const { width = 0, height = 0 } = size ?? {};
  earlier = reusing(earlier, layOut(width, height, sizes, Object.fromEntries(shown)));
  return earlier;
});
const { middle, discard, thickness, wall: ring } = $derived(plan);
const walls = $derived(wallOf(wall, seating.nearWall(wall.break_seat), ring, thickness));

// A blank is counted only once one lies there.
const faces = $derived([...new Set([...game.faces, ...discards.map(({ tile }) => tile)])]);
const apart = $derived(hubApart(middle, discard));
const streams = $derived(game.rivers ? rivers(middle, discard) : undefined);
const pile = $derived(heap(middle, discard));
const counted = $derived(settings.discardGrid || (!streams && discards.length > pile.spots.length));
const pool = $derived(counted ? grid(middle, discard, faces.length) : pile);
const { hub } = $derived(instead ? apart : (!counted && streams) || pool);
const shownTwice = $derived(!!scene.last && !scene.last.live);
let thrownEarlier: TileCode[][] | undefined;
const thrown = $derived.by(() => {
  const by = (seat: number) => discards.flatMap((it) => (it.seat === seat ? [it.tile] : []));
  thrownEarlier = reusing(thrownEarlier, [0, 1, 2, 3].map(by));
  return thrownEarlier;
});
</script>

<div class="felt" bind:contentRect={size} style:--tile-width="{plan.exposure}px">
  {#if size?.height}
    <Backs layers={walls.layers} />
    <i data-place="wall" style={placed(walls.next)}></i>
    {#if instead}
      <div class="instead" style={placed(apart.rest)}>{@render instead()}</div>
    {:else if streams && !counted}
      {#each seating.seats as seat (seat)}
        {const codes = $derived(thrown[seat])}
        {const side = $derived(seating.side(seat))}
        <Discards
          {codes}
          {side}
          latest={shownTwice && discards.at(-1)?.seat === seat}
          spots={river(streams, side, codes.length)}
          tile={streams.tile}
          area={middle}
          label={seating.says("table.discards.of", seat)}
          name={game.nameOf}
        />
      {/each}
    {:else}
      <Discards
        codes={discards.map(({ tile }) => tile)}
        latest={shownTwice}
        spots={pool.spots}
        tile={pool.tile}
        area={middle}
        label={t("table.discards")}
        name={game.nameOf}
        faces={counted ? faces : undefined}
        grid={pool}
      />
    {/if}
    {#each [...seating.seats].reverse() as seat (seat)}
      {const at = $derived(plan.seats[seating.side(seat)])}
      {#if at}
        <Seat
          {seat}
          {seating}
          scene={seats[seat]}
          plan={at}
          call={calls?.[seat]}
          onopen={() => onopen(seat)}
          onpress={(group) => onpress?.(seat, group)}
        />
      {/if}
    {/each}
    <Hub {scene} box={hub} />
    {#if moving && motion()}
      {#key moving.move}
        <Journeys journeys={moving.journeys} />
      {/key}
    {/if}
  {/if}
</div>

<style>
.felt {
  position: relative;
  height: 100%;
  contain: size;
}

/* As layers, each is painted again only when it changes. */
.felt > :global(:is(svg, section, .pool, .hub)) {
  will-change: opacity;
}

.instead {
  display: flex;
}
</style>
