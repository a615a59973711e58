import { SvelteMap } from "svelte/reactivity";
import { Refusal, Unreachable } from "../../shared/api/client";
import type { TileCode } from "../../shared/tiles/codes";
import { checkLine } from "../routes";
import type { Card, CardVerdict, Line, LineVerdict, Mistake, Note } from "../types";
import { linesOf } from "./arranging";

const keyOf = (line: Line) =>
  JSON.stringify([line.hand, line.notes, line.mark, line.value, line.remark]);

/** What the server has said of each line. Kept by content, so a late answer is never wrong. */
export class Verdicts {
  ofCard = $state.raw<Mistake[]>([]);
  notes = $state.raw<Note[]>([]);
  readonly #lines = new SvelteMap<string, LineVerdict>();
  readonly #examples = new SvelteMap<string, TileCode[][][]>();

  mistakes(line: Line): Mistake[] | undefined {
    return this.#lines.get(keyOf(line))?.mistakes;
  }

  examples(line: Line): TileCode[][][] | undefined {
    return this.#examples.get(keyOf(line));
  }

  learn(card: Card, verdict: CardVerdict): void {
    this.ofCard = verdict.mistakes;
    linesOf(card).forEach((line, at) => {
      this.#learnLine(line, verdict.lines[at]);
    });
  }

  learnNotes(notes: Note[]): void {
    const fresh = notes.filter(({ text }) => !this.notes.some((note) => note.text === text));
    if (fresh.length) this.notes = [...this.notes, ...fresh];
  }

  async check(line: Line): Promise<void> {
    if (this.examples(line)) return;
    try {
      const { verdict, examples } = await checkLine(line);
      this.#learnLine(line, verdict);
      this.#examples.set(keyOf(line), examples);
    } catch (error) {
      // The next save brings the verdict, or says why it cannot.
      if (!(error instanceof Unreachable || error instanceof Refusal)) throw error;
    }
  }

  #learnLine(line: Line, verdict: LineVerdict): void {
    if (!this.#lines.has(keyOf(line))) this.#lines.set(keyOf(line), verdict);
    this.learnNotes(verdict.notes);
  }
}
