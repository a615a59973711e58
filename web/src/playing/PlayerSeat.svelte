<script lang="ts">
import type { Snippet } from "svelte";
import { seatNote } from "../friends/prompts";
import { type MessageKey, t } from "../shared/messages";
import Seat from "../table/Seat.svelte";
import type { TablePlay } from "./play.svelte";

/** A seat whose plate says who sits there, unless the game has a `note` of its own. */
interface Props {
  play: TablePlay;
  seat: number;
  level: string | null;
  score: number;
  toPlay: boolean;
  note?: string;
  marked?: boolean;
  children: Snippet;
}

let { play, seat, level, note, ...rest }: Props = $props();

const { party, seating } = $derived(play);
const who = $derived(party ? seatNote(party, seat) : level && t(`level.${level}` as MessageKey));
</script>

<Seat {seat} {seating} note={note || who || t(`wind.${seating.wind(seat)}`)} {...rest} />
