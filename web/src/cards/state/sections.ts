import { t } from "../../shared/messages";
import type { Card, Line, Section } from "../types";

const USUAL = [
  "evens",
  "like",
  "addition",
  "quints",
  "run",
  "odds",
  "winds",
  "threes",
  "pairs",
] as const;

/** A printed card's sections, in its order, less those that this card has. */
export function unusedSections(card: Card): string[] {
  const names = [
    String(new Date().getFullYear()),
    ...USUAL.map((name) => t(`cards.section.${name}`)),
  ];
  const used = card.sections.map((section) => section.name.toLowerCase());
  const next = names.findIndex((name) => name.toLowerCase() === used.at(-1)) + 1;
  return [...names.slice(next), ...names.slice(0, next)].filter(
    (name) => !used.includes(name.toLowerCase()),
  );
}

/** A new line is worth what the one before it is, or what its section usually starts at. */
export function blankLine({ name, lines }: Section): Line {
  const usual = {
    [t("cards.section.quints")]: { mark: "X", value: "40" },
    [t("cards.section.pairs")]: { mark: "C", value: "50" },
  };
  const before = lines.filter((line) => /^[XC]\d+$/.test(line.mark + line.value)).at(-1);
  const { mark = "X", value = "25" } = before ?? usual[name] ?? {};
  return { hand: "", notes: "", mark, value, remark: "", source_line: 0 };
}
