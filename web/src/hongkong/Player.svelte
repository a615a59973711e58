<script lang="ts">
import PlayerSeat from "../playing/PlayerSeat.svelte";
import { t } from "../shared/messages";
import { flight } from "../table/flight";
import type { Side } from "../table/seats";
import TileGroup from "../table/TileGroup.svelte";
import { facesOf, listOf, meldName } from "./names";
import type { Play } from "./play.svelte";

/** One seat, with its melds and bonus tiles. */
let { play, side }: { play: Play; side: Side } = $props();

const { view, seating } = $derived(play);
const seat = $derived(seating.seat(side));
const player = $derived(view.players[seat]);
// In fours, so that a long row can wrap.
const rows = <Item>(items: Item[]) =>
  items.flatMap((_, at) => (at % 4 ? [] : [items.slice(at, at + 4)]));
</script>

<PlayerSeat
  {play}
  {seat}
  level={play.table.seats[seat]}
  score={player.score}
  note={player.face_up ? t("hk.faceUp") : undefined}
  toPlay={view.turn === seat}
>
  {#each player.melds as meld, at (at)}
    <div in:flight={meld.concealed ? side : "live"}>
      <TileGroup codes={facesOf(meld)} label={meldName(meld)} />
    </div>
  {/each}
  {#each rows(player.bonus) as codes, at (at)}
    <div in:flight={"wall"}><TileGroup {codes} label={listOf(codes)} /></div>
  {/each}
  {#each rows((!seating.isMine(seat) && player.face_up) || []) as codes, at (at)}
    <div class="rack"><TileGroup {codes} label={listOf(codes)} /></div>
  {/each}
</PlayerSeat>

<style>
div {
  position: relative;
}

.rack {
  --tile-face: #ffe9b8;
  zoom: 0.75;
}
</style>
