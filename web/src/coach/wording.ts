/** The coach's choices and reasons, in words. */

import type { Model } from "../api/types";
import { counted, hasMessage, joined, listed, t } from "../messages";
import { amount } from "../messages/format";
import type { TileCode } from "../tiles/codes";

export type Suggestion = Model<"Suggestion">;
export type Advice = Model<"AmericanAdvice"> | Model<"HongKongAdvice">;

/** What a game calls its tiles, and a card its lines. */
export interface Names {
  nameOf(code: TileCode): string;
  lineName(line: number): string;
  /** Whether the button that lets a discard go says "Draw". */
  drawsNext?: boolean;
  money?: boolean;
}

export function moveIn({ action, tiles }: Suggestion, names: Names): string {
  const { kind, stop, count = 0 } = action as { kind: string; stop?: boolean; count?: number };
  if (kind === "vote") return t(stop ? "move.stop" : "move.goOn");
  if (kind === "pass_tiles" && !tiles.length) return t("move.passNothing");
  if (kind === "decline" && names.drawsNext) return t("move.draw");
  const key = `move.${kind}`;
  const words = listed(counted(tiles, (code) => names.nameOf(code)));
  return hasMessage(key) ? t(key, { tiles: words, count }) : "";
}

export function reasonsFor({ why }: Suggestion, names: Names): string {
  return joined(
    "sentences",
    why.map((each) => reason(each, names)),
  );
}

export function pointsIn(cost: number, money = false): string {
  if (money) return amount(cost, money);
  return t("coach.points", { count: cost < 3 ? Math.ceil(cost * 10) / 10 : Math.round(cost) });
}

export function percent(chance: number): string {
  return chance < 0.005 ? t("coach.percent.under") : `${Math.round(100 * chance)}%`;
}

function reason({ code, tiles = [], facts = {} }: Model<"Why">, names: Names): string {
  // With no line at all, there is nothing to count.
  const key = `why.${facts.of === 0 ? "no_line" : code === "used" && facts.of === 1 ? "usedAlone" : code}`;
  if (!hasMessage(key)) return "";
  const words = counted(tiles, (code) => names.nameOf(code));
  return t(key, {
    ...facts,
    ...(code === "unused" && { count: facts.of }),
    ...("line" in facts && { line: names.lineName(facts.line) }),
    tiles: listed(words, code === "waiting" ? "disjunction" : "conjunction"),
    them: t("why.it", { count: tiles.length }),
  });
}
