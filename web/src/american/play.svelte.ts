import { tick } from "svelte";
import type { Party } from "../friends/party.svelte";
import { FriendsSession } from "../friends/session.svelte";
import { announce } from "../shared/announce.svelte";
import { explain, hasMessage, t } from "../shared/messages";
import { settings } from "../shared/settings/settings.svelte";
import { play as sound } from "../shared/sound";
import { pointing } from "../table/pointing.svelte";
import { RackOrder, type RackTile } from "../table/rack.svelte";
import { Seating } from "../table/seats";
import { type Session, type SessionEvents, TableSession } from "../table/session.svelte";
import { speak } from "../table/speech";
import { nameOf } from "./names";
import { tell } from "./narration";
import { MOST_PINNED, Pins } from "./pins.svelte";
import { routesOf } from "./routes";
import { type Action, type Happening, type Moment, ofKind, type Table, type View } from "./types";

export type Confirmation = { about: "hopeless" | "mahjong"; action: Action };

/** The player's side of a table: what they have selected, and what they send. */
export class Play {
  readonly table: Table;
  readonly party: Party | undefined;
  readonly session: Session<Moment, Action>;
  readonly seating: Seating;
  readonly rack = new RackOrder("american");
  readonly pins = new Pins();
  /** A refusal or other word to the player, until the table next changes. */
  notice = $state("");
  /** The move whose ways the player has asked to see. */
  choosing = $state<"call" | "amend" | "exchange" | null>(null);
  confirming = $state.raw<Confirmation | null>(null);
  /** What the latest change to the table brought. */
  news = $state.raw<Happening[]>([]);
  /** Whether the discard that the player last called for went to somebody else. */
  outcalled = $state(false);
  /** Whether the player has called for the live discard. */
  called = $state(false);

  constructor(table: Table, ongone: () => void, party?: Party) {
    this.table = table;
    this.party = party;
    const events: SessionEvents<Moment> = {
      moved: (before) => this.#moved(before),
      overtaken: () => this.tell(t("table.caughtUp")),
      refused: (refusal) => this.tell(explain(refusal)),
      gone: ongone,
    };
    const routes = routesOf(table.id, () => this.pins.lines);
    const session: Session<Moment, Action> = party
      ? new FriendsSession(party, events)
      : new TableSession(table.moment, routes, events);
    this.session = session;
    const me = session.moment.view.seat ?? 0;
    const east = $derived(session.moment.view.east);
    this.seating = $derived(new Seating(me, east, party));
    this.#openGame();
    if (this.pins.lines.length) session.look();
    this.#fillRack();
  }

  get view(): View {
    return this.session.moment.view;
  }

  /** The phase, if the table is waiting for the player. */
  get asked(): View["phase"] | null {
    return this.view.prompt === null ? null : this.view.phase;
  }

  get passing(): boolean {
    return this.asked === "charleston" || this.asked === "courtesy_pass";
  }

  get rackRoom(): number {
    return this.view.players[this.seating.me].exposures.reduce((room, { size }) => room - size, 14);
  }

  /** Whether letting the live discard go means drawing. */
  get drawsNext(): boolean {
    const { live_discard: live, players, wall } = this.view;
    const after = [1, 2, 3].map((step) => ((live?.seat ?? 0) + step) % 4);
    if (this.party) return false; // among friends the tile is drawn for you
    return !!live && wall.left > 0 && after.find((seat) => !players[seat].dead) === this.seating.me;
  }

  /** Whether the live discard is one that play should stop for. */
  get wanted(): boolean {
    const { worth_stopping, why_not_callable } = this.session.moment;
    return this.asked === "claim" && (worth_stopping || (settings.alwaysAsk && !why_not_callable));
  }

  /** Whether the live discard will pass by itself. */
  get lapses(): boolean {
    return (
      this.asked === "claim" && !(this.wanted || this.drawsNext || this.choosing || this.notice)
    );
  }

  offered<Kind extends Action["kind"]>(kind: Kind) {
    return ofKind(this.view.actions, kind);
  }

  tell(notice: string): void {
    this.notice = notice;
    announce(notice);
  }

  /** Sends an action, after asking the player to confirm it if it could cost them the game. */
  propose(action: Action): void {
    if ("despite_warning" in action && action.despite_warning) {
      this.confirming = { about: "hopeless", action };
    } else if (action.kind === "mahjong" && this.view.options.strict) {
      this.confirming = { about: "mahjong", action };
    } else {
      this.act(action);
    }
    if (this.confirming && this.asked === "claim") this.party?.wait();
  }

  async act(action: Action): Promise<void> {
    this.confirming = null;
    if (this.session.busy) return;
    this.called = this.asked === "claim" && (action.kind === "call" || action.kind === "mahjong");
    await this.session.act(action);
  }

  tap({ key, code }: RackTile): void {
    const { rack } = this;
    const selected = rack.selected.includes(key);
    this.notice = "";
    if (selected && this.asked === "turn") {
      this.act({ kind: "discard", tile: code });
    } else if (selected) {
      rack.selected = rack.selected.filter((other) => other !== key);
    } else if (!this.passing) {
      rack.selected = [key];
    } else if (code === "J") {
      this.tell(t("refusal.joker_passed"));
    } else if (rack.selected.length === this.view.passing?.size) {
      this.tell(t("ask.tooMany"));
    } else {
      rack.selected = [...rack.selected, key];
    }
    pointing.hovered = null;
    sound(this.notice ? "blocked" : "select");
  }

  /** A tile dragged onto the table is discarded or, in the Charleston, chosen. */
  async throw(tile: RackTile): Promise<void> {
    if (this.asked === "turn") {
      this.rack.selected = [tile.key];
      await this.act({ kind: "discard", tile: tile.code });
    } else if (!this.rack.selected.includes(tile.key)) {
      this.tap(tile);
    }
  }

  /** The call button, which stops play and shows the ways to call or says why there are none. */
  call(): void {
    const key = `refusal.${this.session.moment.why_not_callable}`;
    if (this.asked === "claim") this.choosing = "call";
    if (hasMessage(key)) this.tell(t(key));
    else this.party?.wait();
  }

  /** Puts back whatever the player has picked up or opened. */
  withdraw(): void {
    this.rack.selected = [];
    this.choosing = null;
    this.notice = "";
  }

  pin(line: number): void {
    if (this.pins.toggle(line)) this.session.look();
    else this.tell(t("card.pinnedFull", { count: MOST_PINNED }));
  }

  #moved(before: Moment): void {
    const { view, number } = this.session.moment;
    const sameGame = number === before.number;
    this.news = view.happenings.slice(sameGame ? before.view.happenings.length : 0);
    if (!sameGame) this.#openGame();
    // A friend's move leaves alone whatever the player is in the middle of.
    const askedAnew = !sameGame || view.prompt !== before.view.prompt;
    if (askedAnew && this.#missedCall(before)) this.party?.warn(t("refusal.too_late"));
    if (askedAnew || this.news.length) this.notice = "";
    if (askedAnew) {
      this.choosing = null;
      this.confirming = null;
    }
    this.#fillRack();
    // A tile selected earlier must not be one tap from leaving.
    if (askedAnew && view.prompt !== null && view.phase !== "claim") this.rack.selected = [];
    tick().then(() => pointing.refresh());
    for (const happening of this.news) this.#report(happening);
    const [taker] = [...ofKind(this.news, "exposed"), ...ofKind(this.news, "won")];
    this.outcalled = this.called && !!taker && taker.seat !== this.seating.me;
    if (this.outcalled) this.tell(t("told.outcalled"));
    if (this.news.length) this.called = false;
    if (sameGame) return;
    sound("shuffle");
    if (this.seating.watching) return;
    announce(t("told.dealt", { number, wind: t(`wind.${this.seating.wind(this.seating.me)}`) }));
  }

  /** Whether the time ran out on a call that the player was being offered. */
  #missedCall({ view, worth_stopping, why_not_callable }: Moment): boolean {
    const offered = worth_stopping || (this.choosing === "call" && !why_not_callable);
    return offered && view.prompt !== null && !this.session.busy;
  }

  #report(happening: Happening): void {
    const mine = "seat" in happening && this.seating.isMine(happening.seat);
    if (mine || happening.kind !== "drew") announce(tell(happening, this.seating));
    if (happening.kind === "discarded") speak(nameOf(happening.tile));
    if (happening.kind === "won" && mine) sound("win");
    else if (happening.kind !== "drew") sound(happening.kind === "discarded" ? "select" : "match");
    if (happening.kind === "challenged" || happening.kind === "went_dead") {
      this.notice = tell(happening, this.seating);
    }
  }

  #openGame(): void {
    const game = `${this.table.id}.${this.session.moment.number}`;
    this.pins.open(game);
    this.rack.open(game);
  }

  #fillRack(): void {
    const { rack, drawn, received, phase } = this.view;
    this.rack.follow(rack, phase === "turn" ? drawn : null, received);
  }
}
