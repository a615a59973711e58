import { whenSpare } from "../../browser/chores";
import { keepStorage } from "../../browser/offline";
import { forget, recallOver, remember } from "../../browser/storage";
import { logOf, saveLog } from "../saved/database";
import { sendGame } from "../saved/sync";
import type { Entry, Fact, Game, GameState, Step } from "../types";
import { Clock } from "./clock.svelte";
import { evolve, stateOf } from "./state";

export interface SessionEvents {
  /** Another tab or device played on. `dropped` says whether moves made here were lost to it. */
  overtaken(dropped: boolean): void;
  /** The game was replaced or erased. */
  gone(reason: "game_left" | "not_found"): void;
  /** The browser's storage is full or switched off. */
  unsaved(): void;
}

/** One game in play. Moves show at once, and are saved in order. */
export class Session {
  readonly game: Game;
  readonly clock = new Clock();
  state: GameState;
  /** The steps that make the board. It is the same list for as long as the board is. */
  readonly path: Step[];
  paused: boolean;

  #log: Entry[];
  #saved: number;
  #adopted = 0;
  #work: Promise<unknown> = Promise.resolve();
  #events: SessionEvents | null;
  // The time since the last move, and a pause, belong to this browser and not to the log.
  readonly #note: string;

  constructor(game: Game & { unsaved?: boolean }, events: SessionEvents | null = null) {
    this.game = game;
    this.#events = events;
    this.#log = game.log;
    this.#saved = game.unsaved ? 0 : game.log.length;
    this.#note = `clock.v1.${game.id}`;
    this.state = $state.raw(stateOf(game.log));
    const { steps, at } = $derived(this.state);
    this.path = $derived(steps.slice(0, at + 1));

    const usual = { length: 0, ms: 0, paused: false };
    const noted = recallOver(usual, this.#note);
    const { ms, paused } = noted.length === game.log.length ? noted : usual;
    this.paused = $state(paused === true);
    this.clock.set(Math.max(this.state.elapsed_ms, Number(ms) || 0));
  }

  /** Adds what one action has caused. */
  act(...facts: Fact[]): void {
    if (this.state.status !== "playing") return;
    const elapsed_ms = this.clock.read();
    const events: Fact[] =
      elapsed_ms > this.state.elapsed_ms ? [{ type: "timed", elapsed_ms }, ...facts] : facts;
    this.#log = [...this.#log, { at: new Date().toISOString(), events }];
    this.state = events.reduce(evolve, this.state);
    if (this.state.status !== "playing") this.clock.stop();
    this.clock.set(this.state.elapsed_ms);
    this.#inTurn(() => this.#save());
  }

  /** Without this, a reload would put the clock back to the last move. */
  noteClock(): void {
    const note = { length: this.#log.length, ms: this.clock.read(), paused: this.paused };
    if (this.state.status === "playing") remember(this.#note, note);
    else forget(this.#note);
  }

  /** A page that is closing cannot wait for one write before it begins the next. */
  saveNow(): void {
    this.#save().catch(() => {});
  }

  saved(): Promise<unknown> {
    return this.#work;
  }

  /** Ends the game for another. False if it had moved on elsewhere, and then it stays. */
  async leave(): Promise<boolean> {
    const adopted = this.#adopted;
    this.act({ type: "left" });
    await this.saved();
    return adopted === this.#adopted;
  }

  /** Looks for play in other tabs and on other devices. */
  catchUp(): void {
    this.#inTurn(async () => {
      const log = await logOf(this.game.id);
      if (log.length !== this.#saved) this.#adopt(log);
    });
  }

  /** The table has gone. Moves are still saved, but there is nobody to tell. */
  close(): void {
    this.#events = null;
  }

  get closed(): boolean {
    return !this.#events;
  }

  #inTurn(work: () => Promise<void>): void {
    this.#work = this.#work.then(work).catch(() => this.#events?.unsaved());
  }

  async #save(): Promise<void> {
    const [{ id }, log, from] = [this.game, this.#log, this.#saved];
    if (log.length === from) return;
    this.#saved = log.length;
    const taken = await saveLog(id, log, from, this.state).catch((error) => {
      this.#saved = from;
      throw error;
    });
    if (!taken) return this.#adopt(await logOf(id), true);
    whenSpare(() => sendGame(id), "tidying");
    if (this.state.moved) keepStorage();
  }

  #adopt(log: Entry[], dropped = this.#log.length > this.#saved): void {
    this.#adopted += 1;
    const state = log.length ? stateOf(log) : undefined;
    if (!state || state.status === "left") {
      this.#events?.gone(state ? "game_left" : "not_found");
      this.close();
      return;
    }
    const changed = dropped || state.turn !== this.state.turn;
    // A selection or a hint belongs to one turn, so the new board must not have the old one's.
    this.state = { ...state, turn: Math.max(state.turn, this.state.turn + Number(changed)) };
    [this.#log, this.#saved] = [log, log.length];
    this.clock.set(state.elapsed_ms);
    if (changed) this.#events?.overtaken(dropped);
  }
}
