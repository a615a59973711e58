import { settings } from "../browser/settings.svelte";
import { hasMessage, t } from "../messages";
import { type Confirmation, TablePlay } from "../playing/play.svelte";
import type { RackTile } from "../table/rack.svelte";
import type { Journey } from "../table/scene";
import { choicesFor } from "./choices";
import { journeysOf, rackJourney } from "./journeys";
import { exposureName, groupName, lineName, nameOf, tilesOf } from "./names";
import { isEmptyCourtesy } from "./narration";
import { MOST_PINNED, Pins } from "./pins.svelte";
import type { Action, Happening, Moment, Table, View } from "./types";

/** The player's side of an American table. `choosing` is "call", "amend" or "exchange". */
export class Play extends TablePlay<Table> {
  readonly pins = new Pins();
  /** What the server needs, to decide which discards to stop for. */
  readonly wishes = $derived({ pinned: this.pins.lines, always_ask: settings.alwaysAsk });
  #granted = $state.raw<Play["wishes"]>();

  /** The phase, if the table is waiting for the player. */
  get asked(): View["phase"] | null {
    return this.view.prompt === null ? null : this.view.phase;
  }

  get passing(): boolean {
    return this.asked === "charleston" || this.asked === "courtesy_pass";
  }

  /** A blank that has taken the latest one's place was not thrown by that player. */
  get lastDiscard() {
    const last = super.lastDiscard;
    return last?.code === "X" && !last.live ? undefined : last;
  }

  get winning() {
    return { code: this.view.result?.tile ?? null, drawn: "table.pickedBy" as const };
  }

  get rackRoom(): number {
    return this.view.players[this.seating.me].exposures.reduce((room, { size }) => room - size, 14);
  }

  /** Whether letting the live discard go means drawing. */
  get drawsNext(): boolean {
    return this.party.alone && this.moment.draws_next; // among friends the tile is drawn for you
  }

  get wanted(): boolean {
    const { worth_stopping, why_not_callable } = this.moment;
    return this.asked === "claim" && (worth_stopping || (settings.alwaysAsk && !why_not_callable));
  }

  get offeredClaim(): boolean {
    return this.wanted || choicesFor(this).length > 0;
  }

  get lapses(): boolean {
    const mustDraw = this.drawsNext && !settings.autoDraw;
    return super.lapses && !(mustDraw || this.choosing || this.notice);
  }

  get holds(): boolean {
    const warned = this.asked === "claim" && !!this.notice;
    return super.holds || warned || this.#granted !== this.wishes;
  }

  get awaited(): number[] {
    const { passing, players } = this.view;
    return passing ? [...players.keys()].filter((seat) => !passing.answered.includes(seat)) : [];
  }

  get history(): Happening[] {
    return super.history.filter((it) => !isEmptyCourtesy(it));
  }

  get rackJourney() {
    return rackJourney(this);
  }

  get journeys(): Journey[] {
    return journeysOf(this);
  }

  seatScene(seat: number) {
    const { view, seating } = this;
    const { exposures, dead } = view.players[seat];
    const mayTake = !view.result && !seating.watching;
    const groups = exposures.map((exposure, at) => ({
      codes: tilesOf(exposure),
      label: exposureName(exposure),
      dead: dead && !exposure.jokers,
      press:
        mayTake && exposure.jokers
          ? { label: t("do.exchange"), ready: !!this.#exchangeAt(seat, at) }
          : undefined,
    }));
    return {
      groups,
      toPlay: seat === (this.drawsNext ? seating.me : view.turn),
      note: dead ? t("table.dead") : undefined,
      marked: this.passing && view.passing?.direction === seating.side(seat),
    };
  }

  /** A tap on an exposure takes its joker, or says why it cannot. */
  exchange(seat: number, at: number): void {
    const action = this.#exchangeAt(seat, at);
    const tile = nameOf(this.view.players[seat].exposures[at].tile);
    if (action) this.act(action);
    else if (this.asked !== "turn") this.tell(t("refusal.exchange_out_of_turn"));
    else this.tell(t("ask.exchangeNeeds", { tile }));
  }

  #exchangeAt(seat: number, at: number) {
    return this.offered("exchange").find(
      ({ owner, exposure }) => owner === seat && exposure === at,
    );
  }

  lineName(line: number): string {
    return lineName(this.table.card.lines[line]);
  }

  /** The call button, which stops play and shows the ways to call or says why there are none. */
  call(): void {
    const key = `refusal.${this.moment.why_not_callable}`;
    if (this.asked === "claim") this.choosing = "call";
    if (hasMessage(key)) this.tell(t(key));
    else this.party.wait();
  }

  /** Shows the discards that a blank can fetch. A live one waits meanwhile. */
  chooseSwap(): void {
    this.dialog = "swap";
    if (this.asked === "claim" && !this.party.alone) this.party.wait();
  }

  pin(line: number): void {
    if (!this.pins.toggle(line)) this.tell(t("card.pinnedFull", { count: MOST_PINNED }));
  }

  async wish(): Promise<void> {
    const { wishes } = this;
    await this.party.send({ kind: "wish", ...wishes });
    this.#granted = wishes;
  }

  open(): void {
    this.pins.open(this.gameKey);
    super.open();
  }

  protected get wordsFor() {
    const wind = t(`wind.${this.seating.wind(this.seating.me)}`);
    const { number } = this.moment;
    return { dealt: t("told.dealt", { number, wind }), outcalled: t("told.outcalled") };
  }

  protected callFor(it: Happening): string | undefined {
    if (it.kind === "exposed") return t("table.call", { call: groupName(it.size) });
    if (it.kind === "exchanged") return t("table.call", { call: t("call.joker") });
    return it.kind === "won" ? t("do.mahjong") : undefined;
  }

  protected confirmation(action: Action): Confirmation<Action> | null {
    const hopeless = "despite_warning" in action && action.despite_warning;
    if (!hopeless && !(action.kind === "mahjong" && this.view.options.strict)) return null;
    const key = hopeless ? "confirm.hopeless" : "confirm.mahjong";
    return { title: t(key), text: t(`${key}.text`), yes: t(`${key}.yes`), action };
  }

  protected select(tile: RackTile): void {
    const { rack } = this;
    if (!this.passing) super.select(tile);
    else if (tile.code === "J") this.tell(t("refusal.joker_passed"));
    else if (tile.code === "X") this.tell(t("refusal.blank_passed"));
    else if (rack.selected.length === this.view.passing?.size) this.tell(t("ask.tooMany"));
    else rack.selected = [...rack.selected, tile.key];
  }

  protected wasOffered({ worth_stopping, why_not_callable }: Moment): boolean {
    return worth_stopping || (this.choosing === "call" && !why_not_callable);
  }

  protected fillRack(): void {
    const { rack, drawn, received, phase } = this.view;
    this.rack.follow(rack, phase === "turn" ? drawn : null, received);
  }
}
