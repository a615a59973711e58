import { t } from "../shared/messages";
import type { PromptButton } from "../table/PromptBar.svelte";
import type { TablePlay } from "./play.svelte";
import type { ActionOf, TableMoment } from "./types";

export function button<M extends TableMoment>(
  play: TablePlay<M>,
  label: string,
  action: ActionOf<M>,
  primary = false,
): PromptButton {
  return { label, primary, use: () => play.propose(action) };
}

/** It is there before a tile is chosen, so that the others do not move aside for it. */
export function discardButton(play: TablePlay): PromptButton {
  const [tile] = play.rack.selection;
  const discard = { kind: "discard", tile };
  return { ...button(play, t("do.discard"), discard, !!tile), off: !tile };
}
