import type { Model } from "../api/types";
import { explain } from "../messages";
import { loadReplay, type Replay, reviewPart } from "./routes";

const MARKED = 4;

/** One finished game from one seat: where the player is in it, and what the coach makes of it. */
export class Reviewing {
  replay = $state.raw<Replay>();
  at = $state(0);
  /** From 0 to 1. */
  progress = $state(0);
  failure = $state("");
  #slips = $state.raw<Model<"Slip">[]>([]);
  #turn = 0;
  readonly #id: string;

  constructor(id: string) {
    this.#id = id;
  }

  /** The costliest few, in the order of play, each with the frame in which it was decided. */
  get marked(): (Model<"Slip"> & { frame: number })[] {
    return this.#slips
      .toSorted((a, b) => b.chosen.cost - a.chosen.cost)
      .slice(0, MARKED)
      .sort((a, b) => a.step - b.step)
      .map((slip) => ({ ...slip, frame: this.#frameAt(slip.step) }));
  }

  go(frame: number): void {
    this.at = Math.max(0, Math.min(frame, (this.replay?.frames.length ?? 1) - 1));
  }

  /** Stays at the same moment of the game. */
  async seeFrom(seat?: number): Promise<void> {
    const turn = ++this.#turn;
    this.failure = "";
    try {
      const replay = await loadReplay(this.#id, seat);
      if (turn !== this.#turn) return;
      const step = this.replay?.frames[this.at].step ?? 0;
      [this.replay, this.#slips, this.progress] = [replay, [], 0];
      this.at = this.#frameAt(step);
      for (let start: number | null = 0; start !== null; ) {
        const part = await reviewPart(this.#id, replay.seat, start);
        if (turn !== this.#turn) return;
        start = part.next;
        this.#slips = [...this.#slips, ...part.slips];
        this.progress = start === null ? 1 : start / replay.steps;
      }
    } catch (error) {
      if (turn === this.#turn) this.failure = explain(error);
    }
  }

  close(): void {
    this.#turn += 1;
  }

  #frameAt(step: number): number {
    return this.replay?.frames.findLastIndex((frame) => frame.step <= step) ?? 0;
  }
}
