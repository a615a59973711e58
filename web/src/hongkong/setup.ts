import type { Model } from "../shared/api/types";
import { recallOver, remember } from "../shared/storage";
import type { Rules, RuleValue } from "./rules/documents";
import type { Shelf } from "./rules/shelf.svelte";

const KEY = "hongkong.setup.v1";

export interface Setup {
  /** The id of a preset, or of the player's own rules. */
  rules: string;
  level: NonNullable<Model<"OpenHongKongTable">["bots"]>[0];
  /** These two override the rules, once the player has chosen otherwise. */
  rounds?: RuleValue;
  strict?: boolean;
}

const USUAL_SETUP: Setup = { rules: "classic", level: "casual" };

export function lastSetup(): Setup {
  return recallOver(USUAL_SETUP, KEY);
}

export function keepSetup(setup: Setup): void {
  remember(KEY, setup);
}

/** Rules that have since been deleted give way to the usual ones. */
export function rulesFor({ rules: id, rounds, strict }: Setup, shelf: Shelf): Rules {
  const rules = shelf.find(id) ?? shelf.presets.classic;
  return {
    ...rules,
    match: { ...rules.match, rounds: rounds ?? rules.match.rounds },
    play: { ...rules.play, strict: strict ?? rules.play.strict },
  };
}
