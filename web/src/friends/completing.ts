import type { AnyMoment, PartyView } from "./types";

/** Puts back the happenings that a socket omits, from an earlier view. Null if that lacks them. */
export function completed(view: PartyView, earlier: PartyView): PartyView | null {
  const { play } = view;
  if (!play?.omitted) return view;
  const [moment, before] = [play.moment as AnyMoment, earlier.play?.moment as AnyMoment];
  const follows =
    earlier.play?.table === play.table &&
    before.number === moment.number &&
    before.view.seat === moment.view.seat &&
    before.view.happenings.length >= play.omitted;
  if (!follows) return null;
  const happenings = [...before.view.happenings.slice(0, play.omitted), ...moment.view.happenings];
  const whole = { ...moment, view: { ...moment.view, happenings } };
  return { ...view, play: { ...play, omitted: 0, moment: whole } };
}
