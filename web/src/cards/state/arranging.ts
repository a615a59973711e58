// Adding, moving and removing a card's lines and sections. A card is never changed in place.
import type { Card, Line, Place, Section } from "../types";

function spliced<Item>(items: Item[], at: number, removed: number, ...added: Item[]) {
  return [...items.slice(0, at), ...added, ...items.slice(at + removed)];
}

export function withSections(card: Card, at: number, removed: number, ...added: Section[]): Card {
  return { ...card, sections: spliced(card.sections, at, removed, ...added) };
}

export function withLines(card: Card, place: Place, removed: number, ...added: Line[]): Card {
  const section = card.sections[place.section];
  const lines = spliced(section.lines, place.line, removed, ...added);
  return withSections(card, place.section, 1, { ...section, lines });
}

/** Where a line would go if it moved one step, which may be into the next section. */
export function stepFrom(card: Card, { section, line }: Place, step: 1 | -1): Place | null {
  if (card.sections[section].lines[line + step]) return { section, line: line + step };
  const next = card.sections[section + step];
  return next ? { section: section + step, line: step > 0 ? 0 : next.lines.length } : null;
}

export function isBlank(line: Line): boolean {
  return !(line.hand || line.notes || line.remark || line.source_line);
}

export function withoutBlanks(card: Card): Card {
  const sections = card.sections.map((section) => ({
    ...section,
    lines: section.lines.filter((line) => !isBlank(line)),
  }));
  return { ...card, sections };
}

export function linesOf(card: Card): Line[] {
  return card.sections.flatMap((section) => section.lines);
}
