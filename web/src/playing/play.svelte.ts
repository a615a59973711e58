import { tick } from "svelte";
import { Refusal } from "../api/client";
import { settings } from "../browser/settings.svelte";
import { play as sound } from "../browser/sound";
import { forget, recall, remember } from "../browser/storage";
import { Coaching } from "../coach/coaching.svelte";
import { explain, type MessageKey, t } from "../messages";
import type { Party } from "../parties/party.svelte";
import type { Moment, Table } from "../parties/types";
import { Calls } from "../table/calls.svelte";
import type { Place } from "../table/flight";
import { pointing } from "../table/pointing.svelte";
import { RackOrder, type RackTile } from "../table/rack.svelte";
import type { Journey, LastDiscard, SeatScene } from "../table/scene";
import { Seating, signed } from "../table/seats";
import { speak } from "../table/speech";
import type { TileCode } from "../tiles/codes";
import { announce } from "../ui/announce.svelte";
import type { Game } from "./game";
import { type ActionOf, type HappeningOf, ofKind } from "./types";

/** How long the bots wait for a notice to be read. */
const NOTICE_MS = { unhurried: 6000, steady: 3500, brisk: 1600, fastest: 1500 };

/** A move that could cost the game, and the words that ask whether it is meant. */
export interface Confirmation<Action> {
  title: string;
  text: string;
  yes: string;
  action: Action;
}

/** The player's side of a table, in any game: what they have selected, and what they send. */
export abstract class TablePlay<T extends Table = Table, M extends Moment = T["moment"]> {
  readonly game: Game;
  readonly table: T;
  readonly party: Party;
  readonly coaching: Coaching = new Coaching(this);
  readonly seating: Seating;
  readonly rack: RackOrder;
  readonly calls = new Calls();
  moment: M;
  /** The open dialog: "menu", "settings", "history", "coach", "result", or one of the game's own. */
  dialog = $state<string | null>(null);
  /** A refusal or other word to the player, until the table next changes. */
  notice = $state("");
  confirming = $state.raw<Confirmation<ActionOf<M>> | null>(null);
  /** What the latest change to the table brought. */
  news = $state.raw<HappeningOf<M>[]>([]);
  /** Whether the discard that the player last called for went to somebody else. */
  outcalled = $state(false);
  /** Whether the player has called for the live discard. */
  #called = false;
  #choosing = $state<string | null>(null);

  /** Whether a move is on its way to the server. There is only ever one. */
  #busy = false;
  /** While a notice is new: whether the table has changed under it, and the timer that ends this. */
  #reading = $state.raw<{ outdated: boolean; timer: number } | null>(null);

  constructor(game: Game, table: T, party: Party) {
    this.game = game;
    this.table = table;
    this.party = party;
    this.rack = new RackOrder(party.view.kind);
    this.moment = $state.raw(party.moment as M);
    const { seat } = party;
    const east = $derived(this.moment.view.east);
    // A new `Seating` redraws the whole felt, so it must not follow from every view.
    const money = $derived(this.money);
    this.seating = $derived(new Seating(table.seats.length, seat ?? 0, east, party, money));
    party.onchange = () => {
      if (party.game.table !== table.id || party.seat !== seat) return; // a new play follows
      const before = this.moment;
      this.moment = party.moment as M;
      const { number, sequence } = this.moment;
      if (number !== before.number || sequence !== before.sequence) this.#moved(before);
    };
  }

  /** What the table is waiting for the player to do, if anything: "turn", "claim" or the game's own. */
  abstract get asked(): string | null;
  /** Whether the live discard is one that play stops for. */
  abstract get wanted(): boolean;
  /** The most tiles that the rack can hold just now. */
  abstract get rackRoom(): number;
  /** Where the rack's newest tiles came from, and where those that left it went. */
  abstract get rackJourney(): { from?: Place; to?: Place };
  /** The tile that won, if one did, and the words for one that nobody threw. */
  abstract get winning(): { code: TileCode | null; drawn: MessageKey };
  /** What lies before a seat. Without a `note`, its plate says who sits there. */
  abstract seatScene(
    seat: number,
  ): Pick<SeatScene, "toPlay" | "marked" | "groups"> & { note?: string };
  /** What a seat calls out as it does this, if anything. */
  protected abstract callFor(happening: HappeningOf<M>): string | undefined;
  protected abstract fillRack(): void;
  protected abstract confirmation(action: ActionOf<M>): Confirmation<ActionOf<M>> | null;
  /** Whether the player was being offered a claim. */
  protected abstract wasOffered(moment: M): boolean;
  protected abstract get wordsFor(): { dealt: string; outcalled: string };

  get view(): M["view"] {
    return this.moment.view;
  }

  get money(): boolean {
    return this.party.view.summary.money === true;
  }

  get question(): string {
    return `${this.moment.number}.${this.view.prompt}`;
  }

  /** Whether the live discard will pass by itself. */
  get lapses(): boolean {
    return this.asked === "claim" && !this.wanted;
  }

  /** Whether the player is being offered a claim, with a button to let it go. */
  get offeredClaim(): boolean {
    return this.wanted;
  }

  /** Whether play has stopped for the player. */
  get awaitsAnswer(): boolean {
    return this.asked !== null && !this.lapses;
  }

  /** What the latest change sends across the table, besides draws and payments. */
  get journeys(): Journey[] {
    return [];
  }

  get canWin(): boolean {
    return this.view.actions.some(({ kind }) => kind === "mahjong");
  }

  /** The seats that everyone can see have yet to answer. */
  get awaited(): number[] {
    return [];
  }

  /** Whether the player is busy with something that bots should wait for. */
  get holds(): boolean {
    const reading = this.notice && this.#reading;
    return !!(this.dialog || this.confirming || this.choosing || this.coaching.holds || reading);
  }

  /** How dice chose the first East. Later games have no such roll. */
  get firstEast(): string {
    const { east, east_rolls } = this.view;
    const roll = east_rolls.findLast(({ seat }) => seat === east);
    const total = roll?.dice.reduce((sum, die) => sum + die);
    return total ? this.seating.says("told.east", east, { total }) : "";
  }

  /** The happenings that the game's history lists. */
  get history(): HappeningOf<M>[] {
    return this.view.happenings.filter(({ kind, tile }) => kind !== "drew" || tile);
  }

  /** The move whose ways the player has asked to see. It is kept, since it is what holds a call. */
  get choosing(): string | null {
    return this.#choosing;
  }

  set choosing(move: string | null) {
    if (move === this.#choosing) return;
    this.#choosing = move;
    if (move) remember(this.#choosingKey, { move, at: this.question });
    else forget(this.#choosingKey);
  }

  get #choosingKey(): string {
    return `choosing.v1.${this.table.id}`;
  }

  /** Whether the player is choosing several tiles. */
  get passing(): boolean {
    return false;
  }

  /** The latest discard that nobody has called. */
  get lastDiscard(): LastDiscard | undefined {
    const { view, seating } = this;
    const thrown = view.live_discard ?? view.discards.at(-1);
    if (!thrown) return undefined;
    const { seat, tile } = thrown;
    const live = !!view.live_discard;
    const from = seating.isMine(seat) ? "rack" : seating.side(seat);
    return {
      key: `${view.discards.length + Number(live)} ${seat} ${tile}`,
      code: tile,
      name: this.nameOf(tile),
      thrower: seating.says("table.thrownBy", seat),
      from: live ? from : undefined,
      live,
    };
  }

  hasWon(seat: number): boolean {
    const { result } = this.view;
    return !!result && [result.ending, ...(result.also_won ?? [])].some((won) => won.seat === seat);
  }

  nameOf(code: TileCode): string {
    return this.game.nameOf(code);
  }

  describe(happening: HappeningOf<M>): string {
    return this.game.tell(happening, this.seating);
  }

  opener(dialog: string | null): () => void {
    return () => (this.dialog = dialog);
  }

  /** Only a game with a card has lines. */
  lineName(_line: number): string {
    return "";
  }

  offered<Kind extends ActionOf<M>["kind"]>(kind: Kind) {
    return ofKind<ActionOf<M>, Kind>(this.view.actions, kind);
  }

  tell(notice: string): void {
    this.#show(notice);
    announce(notice);
  }

  /** Sends an action, after asking the player to confirm it if it could cost them the game. */
  propose(action: ActionOf<M>): void {
    this.confirming = this.confirmation(action);
    if (!this.confirming) this.act(action);
    else if (this.asked === "claim") this.party.wait();
  }

  async act(action: ActionOf<M>): Promise<void> {
    this.confirming = null;
    const { party, table, moment } = this;
    const { prompt } = moment.view;
    if (prompt === null || this.#busy) return;
    this.#called = this.asked === "claim" && !["decline", "challenge"].includes(action.kind ?? "");
    this.#busy = true;
    try {
      const at = { table: table.id, number: moment.number, prompt };
      await party.ask({ kind: "act", ...at, action: { ...action } as never });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await party.look();
      // The table's own notice would be gone with the next move, a moment later.
      if (error.code === "too_late") party.warn(explain(error));
      else if (error.code === "paused")
        announce(explain(error)); // the prompt says so while it lasts
      else if (error.code !== "stale") this.tell(this.game.explain(error));
      else if (party.alone) this.tell(t("table.caughtUp"));
    } finally {
      this.#busy = false;
    }
  }

  tap(tile: RackTile): void {
    const { rack } = this;
    this.notice = "";
    if (settings.oneTap && this.asked === "turn") this.throw(tile);
    else if (!rack.selected.includes(tile.key)) this.select(tile);
    else if (this.asked === "turn") this.#discard(tile);
    else rack.selected = rack.selected.filter((other) => other !== tile.key);
    pointing.hovered = null;
    sound(this.notice ? "blocked" : "select");
  }

  /** A tile dragged onto the table is discarded or, out of turn, chosen. */
  async throw(tile: RackTile): Promise<void> {
    if (this.asked === "turn") {
      this.rack.selected = [tile.key];
      await this.#discard(tile);
    } else if (!this.rack.selected.includes(tile.key)) {
      this.tap(tile);
    }
  }

  /** Puts back whatever the player has picked up or opened. */
  withdraw(): void {
    this.rack.selected = [];
    this.choosing = null;
    this.notice = "";
  }

  protected select({ key }: RackTile): void {
    this.rack.selected = [key];
  }

  /** Tells this game from all others, for what the browser keeps of it. */
  protected get gameKey(): string {
    return `${this.table.id}.${this.moment.number}`;
  }

  /** Takes up the game on show: once the play is made, and at each deal. */
  open(): void {
    const kept = recall(this.#choosingKey) as { move?: unknown; at?: unknown } | null;
    if (kept?.at === this.question) this.#choosing = String(kept.move);
    else if (kept) forget(this.#choosingKey);
    this.#called = !!this.party.view.play?.claimed;
    this.rack.open(this.gameKey);
    this.fillRack();
  }

  #discard({ code }: RackTile): Promise<void> {
    const discard = { kind: "discard", tile: code };
    return this.act(discard);
  }

  /** Quick bots may move before the hold reaches them, and the notice outlasts that. */
  #show(notice: string): void {
    this.notice = notice;
    if (!this.party.alone) return;
    clearTimeout(this.#reading?.timer);
    const timer = window.setTimeout(() => {
      if (this.#reading?.outdated) this.notice = "";
      this.#reading = null;
    }, NOTICE_MS[settings.pace]);
    this.#reading = { outdated: false, timer };
  }

  #moved(before: M): void {
    const { view, number } = this.moment;
    const sameGame = number === before.number;
    this.news = view.happenings.slice(sameGame ? before.view.happenings.length : 0);
    // A friend's move leaves alone whatever the player is in the middle of.
    const askedAnew = !sameGame || view.prompt !== before.view.prompt;
    const timedOut = askedAnew && before.view.prompt !== null && !this.#busy;
    // Bots wait for every offer, so there only a call that was not in time can be missed.
    const missed = timedOut && (!this.party.alone || this.choosing) && this.wasOffered(before);
    if (missed) this.party.warn(t("refusal.too_late"));
    if (askedAnew || this.news.length) {
      if (this.#reading && !this.#busy) this.#reading.outdated = true;
      else this.notice = "";
    }
    if (askedAnew) {
      this.choosing = null;
      this.confirming = null;
    }
    if (sameGame) this.fillRack();
    else this.open();
    // A tile selected earlier must not be one tap from leaving.
    if (askedAnew && this.asked !== null && this.asked !== "claim") this.rack.selected = [];
    tick().then(() => pointing.refresh());
    for (const happening of this.news) this.#report(happening);
    for (const [seat, paid] of ((this.news.length && view.result?.payments) || []).entries()) {
      if (paid < 0) this.calls.make(seat, signed(paid, this.money));
    }
    const takers = this.news.filter(({ kind }) =>
      ["exposed", "melded", "won"].includes(kind ?? ""),
    );
    this.outcalled =
      this.#called && !!takers.length && takers.every((it) => it.seat !== this.seating.me);
    if (this.outcalled) this.tell(this.wordsFor.outcalled);
    if (this.news.length) this.#called = false;
    if (sameGame) return;
    sound("shuffle");
    if (!this.seating.watching) announce(this.wordsFor.dealt);
  }

  #report(happening: HappeningOf<M>): void {
    const { kind = "", seat, tile } = happening;
    const mine = seat !== undefined && this.seating.isMine(seat);
    if (mine || kind !== "drew") announce(this.describe(happening));
    const call = this.callFor(happening);
    if (call && seat !== undefined) this.calls.make(seat, call);
    if (kind === "discarded" && tile) speak(this.nameOf(tile));
    if (kind === "won" && mine) sound("win");
    else if (kind !== "drew") sound(kind === "discarded" ? "select" : "match");
    if (["challenged", "went_dead", "declared_falsely"].includes(kind)) {
      this.#show(this.describe(happening));
    }
  }
}
