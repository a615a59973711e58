import type { Place } from "../types";
import { type Draft, recallDraft, rememberDraft } from "./draft";
import { lay, lift, MAX_TILES, snap, TOP_LEVEL, tileAt } from "./drawing";

const UNDOS_KEPT = 500;

/** The draft, its history, and the tools in hand. Points are in half tiles, on the present level. */
export class Bench {
  draft = $state.raw(recallDraft());
  level = $state(0);
  half = $state(false);
  mirrors = $state({ across: false, down: false });
  #past = $state.raw<Draft[]>([]);
  #future = $state.raw<Draft[]>([]);
  #stroke: { before: Draft; lifting: boolean } | undefined;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get isFull(): boolean {
    return this.draft.places.length >= MAX_TILES;
  }

  tileAt(x: number, y: number): Place | undefined {
    return tileAt(this.draft, [x, y, this.level]);
  }

  spotAt(x: number, y: number): Place {
    return snap(this.draft, [x, y, this.level], this.half);
  }

  climb(by: number): void {
    this.level = Math.min(Math.max(this.level + by, 0), TOP_LEVEL);
  }

  /** A stroke that begins on a tile lifts tiles, and any other lays them. It undoes as one. */
  begin(x: number, y: number, lifting = !!this.tileAt(x, y)): void {
    this.#stroke = { before: this.draft, lifting };
    this.extend(x, y);
  }

  extend(x: number, y: number): void {
    const { draft, mirrors } = this;
    const tile = this.tileAt(x, y);
    if (!this.#stroke || this.#stroke.lifting !== !!tile) return;
    const drawn = tile ? lift(draft, tile, mirrors) : lay(draft, this.spotAt(x, y), mirrors);
    if (drawn !== draft) this.draft = { ...drawn, ref: "", changed: true };
  }

  end(): void {
    const [drawn, stroke] = [this.draft, this.#stroke];
    this.cancel();
    if (stroke && drawn !== stroke.before) this.replace(drawn);
  }

  cancel(): void {
    if (this.#stroke) this.draft = this.#stroke.before;
    this.#stroke = undefined;
  }

  replace(draft: Draft): void {
    this.#past = [...this.#past.slice(1 - UNDOS_KEPT), this.draft];
    this.#future = [];
    this.#show(draft);
  }

  /** Notes facts about the draft as it stands, which are no step to undo. */
  note(facts: Partial<Draft>): void {
    this.#show({ ...this.draft, ...facts });
  }

  /** Undoing goes back over the tiles, but not over the save or its name. */
  noteSaved(name: string, author: string, ref: string): void {
    const { origin } = this.draft;
    const renamed = (draft: Draft) =>
      draft.origin === origin
        ? { ...draft, name, author, kept: ref, ref: "", changed: true }
        : draft;
    this.#past = this.#past.map(renamed);
    this.#future = this.#future.map(renamed);
    this.note({ name, author, ref, kept: ref, changed: false });
  }

  undo(): void {
    this.end();
    const draft = this.#past.at(-1);
    if (!draft) return;
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, this.draft]];
    this.#show(draft);
  }

  redo(): void {
    this.end();
    const draft = this.#future.at(-1);
    if (!draft) return;
    [this.#past, this.#future] = [[...this.#past, this.draft], this.#future.slice(0, -1)];
    this.#show(draft);
  }

  #show(draft: Draft): void {
    this.draft = draft;
    rememberDraft(draft);
  }
}
