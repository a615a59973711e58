import { tick } from "svelte";
import { announce } from "../shared/announce.svelte";
import { explain, hasMessage, t } from "../shared/messages";
import { settings } from "../shared/settings/settings.svelte";
import { play as sound } from "../shared/sound";
import { pointing } from "../table/pointing.svelte";
import { RackOrder, type RackTile } from "../table/rack.svelte";
import { Seating } from "../table/seats";
import { TableSession } from "../table/session.svelte";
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
  readonly session: TableSession<Moment, Action>;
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
  #called = false;

  constructor(table: Table, ongone: () => void) {
    this.table = table;
    const session = new TableSession(
      table.moment,
      routesOf(table.id, () => this.pins.lines),
      {
        moved: (before) => this.#moved(before),
        overtaken: () => this.tell(t("table.caughtUp")),
        refused: (refusal) => this.tell(explain(refusal)),
        gone: ongone,
      },
    );
    this.session = session;
    const east = $derived(session.moment.view.east);
    this.seating = $derived(new Seating(table.seats.indexOf(null), east));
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
  }

  async act(action: Action): Promise<void> {
    this.confirming = null;
    if (this.session.busy) return;
    this.#called = this.asked === "claim" && (action.kind === "call" || action.kind === "mahjong");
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
    this.notice = "";
    this.choosing = null;
    this.confirming = null;
    this.#fillRack();
    // A tile selected earlier must not be one tap from leaving.
    if (view.prompt !== null && view.phase !== "claim") this.rack.selected = [];
    tick().then(() => pointing.refresh());
    for (const happening of this.news) this.#report(happening);
    const [taker] = [...ofKind(this.news, "exposed"), ...ofKind(this.news, "won")];
    this.outcalled = this.#called && !!taker && taker.seat !== this.seating.me;
    if (this.outcalled) this.tell(t("told.outcalled"));
    if (this.news.length) this.#called = false;
    if (sameGame) return;
    sound("shuffle");
    announce(t("told.dealt", { number, wind: t(`wind.${this.seating.wind(this.seating.me)}`) }));
  }

  #report(happening: Happening): void {
    const mine = "seat" in happening && happening.seat === this.seating.me;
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
