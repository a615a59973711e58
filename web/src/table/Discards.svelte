<script lang="ts">
import { joined, t } from "../messages";
import type { TileCode } from "../tiles/codes";
import { type Box, placed } from "./boxes";
import { flight } from "./flight";
import type { Pool, Spot } from "./pools";
import type { Side } from "./seats";
import TableTile from "./TableTile.svelte";

/** Discards on their spots. With `faces`, one of each face and how many of it are gone. */
interface Props {
  codes: TileCode[];
  spots: Spot[];
  tile: number;
  /** What they lie within. */
  area: Box;
  label: string;
  name: (code: TileCode) => string;
  faces?: TileCode[];
  grid?: Pick<Pool, "row" | "key">;
  side?: Side;
  /** Whether the last of them is the one that the hub shows too. */
  latest?: boolean;
}

let { codes, spots, tile, area, label, name, faces, grid, side, latest }: Props = $props();

// Both side rivers face one way, so that where they overlap each tile's index stays in sight.
const turned = $derived(side === "right" ? "left" : side);
const counts = $derived(faces?.map((face) => codes.filter((code) => code === face).length) ?? []);
const told = $derived(
  faces?.flatMap((face, at) =>
    counts[at] ? [t("table.discards.gone", { count: counts[at], tile: name(face) })] : [],
  ) ?? codes.map(name),
);
const at = (place: number) => placed({ x: spots[place].x - area.x, y: spots[place].y - area.y });
</script>

<div
  class="pool"
  role="img"
  aria-label={t("join.labelled", { label, text: joined("items", told) })}
  style={placed(area)}
  style:--tile-width="{tile}px"
>
  {#if faces}
    {#if grid?.key}
      <small style={placed({ ...grid.key, x: grid.key.x - area.x, y: grid.key.y - area.y })}>
        {t("table.discards.key")}
      </small>
    {/if}
    {#each faces as code, place (code)}
      <div style={at(place)}>
        <TableTile {code} ghost={!counts[place]} />
        {#if counts[place]}
          <b style:top="{grid?.row}px">{counts[place]}</b>
        {/if}
      </div>
    {/each}
  {:else}
    {#each codes as code, place (place)}
      <div
        class={{ latest: latest && place === codes.length - 1 }}
        style={at(place)}
        in:flight={"live"}
      >
        <TableTile {code} side={turned} tilt={spots[place].tilt} />
      </div>
    {/each}
  {/if}
</div>

<style>
.pool {
  pointer-events: none;
}

.pool > div {
  pointer-events: auto;
}

.latest {
  --tile-wash: rgb(255 190 20 / 0.35);
  z-index: 1;
}

/* Gold alone is lost among ivory. */
.latest > :global(*) {
  outline: 3px solid #e8590c;
  outline-offset: -1px;
}

small {
  overflow: hidden;
  color: var(--muted);
  font-size: 11px;
  line-height: 1.1;
  text-align: center;
  white-space: nowrap;
}

b {
  position: absolute;
  right: 1px;
  width: 1.2em;
  border-radius: 0.3em;
  background: #1d2440;
  color: #ffffff;
  font-size: max(9px, var(--tile-width) * 0.38);
  line-height: 1;
  text-align: center;
  translate: 0 -100%;
  pointer-events: none;
}
</style>
