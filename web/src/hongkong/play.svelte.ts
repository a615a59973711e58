import type { Party } from "../friends/party.svelte";
import { type Confirmation, TablePlay } from "../playing/play.svelte";
import { ofKind } from "../playing/types";
import { t, tileName } from "../shared/messages";
import type { Place } from "../table/flight";
import { explainHongKong, windName } from "./names";
import { tell } from "./narration";
import { routesOf } from "./routes";
import type { Rules } from "./rules/documents";
import type { Action, Happening, Moment, Table } from "./types";

/** The player's side of a Hong Kong table. `choosing` is "kong". */
export class Play extends TablePlay<Moment> {
  readonly table: Table;
  readonly rules: Rules;
  readonly strict: boolean;
  readonly minimum: number;
  readonly nameOf = tileName;
  protected readonly explain = explainHongKong;

  constructor(table: Table, ongone: () => void, party?: Party) {
    super("hongkong", table, routesOf(table.id), ongone, party);
    this.table = table;
    this.rules = table.rules as Rules;
    this.strict = !!this.rules.play.strict;
    this.minimum = Number(this.rules.scoring.minimum);
    this.open();
  }

  get asked(): "turn" | "claim" | null {
    if (this.view.prompt === null) return null;
    return this.view.live_discard ? "claim" : "turn";
  }

  /** Whether play stops for the live tile. Against bots it also stops to say that a hand is short. */
  get wanted(): boolean {
    const { moment } = this.session;
    return (
      this.asked === "claim" && (this.wasOffered(moment) || (!this.party && !!moment.completed))
    );
  }

  get lapses(): boolean {
    return this.asked === "claim" && !this.wanted;
  }

  get countsDown(): boolean {
    return this.strict && this.lapses;
  }

  get rackRoom(): number {
    return 14 - 3 * this.view.players[this.seating.me].melds.length;
  }

  get rackJourney(): { from?: Place; to?: Place } {
    const { view, news } = this;
    const melded = news.some(({ kind }) => kind === "melded");
    const from = view.result && !view.drawn ? "live" : "wall";
    return { from, to: melded ? "you" : view.live_discard ? "live" : undefined };
  }

  /** A claim takes longest to take in, and a draw shows next to nothing. */
  get pause(): number {
    const { news } = this;
    if (news.some(({ kind }) => kind !== "drew" && kind !== "discarded")) return 2;
    if (this.asked === "claim" || ofKind(news, "discarded").length) return 1;
    return news.length ? 0.5 : 0;
  }

  get roundName(): string {
    return t("hk.round", { wind: windName(this.view.round) });
  }

  describe(happening: Happening): string {
    return tell(happening, this.seating);
  }

  protected get wordsFor() {
    const { number } = this.session.moment;
    const wind = windName(this.view.players[this.seating.me].wind);
    return {
      dealt: t("hk.told.dealt", { round: this.roundName, number, wind }),
      outcalled: t(this.view.result ? "hk.told.outwon" : "hk.told.outclaimed"),
    };
  }

  protected confirmation(action: Action): Confirmation<Action> | null {
    if (action.kind !== "mahjong" || !this.strict) return null;
    const text = t(`hk.confirm.${this.rules.play.false_mahjong as "penalty" | "face_up"}`);
    return { title: t("confirm.mahjong"), text, yes: t("confirm.mahjong.yes"), action };
  }

  /** A strict table offers a win on every tile, so there the offer says nothing. */
  protected wasOffered({ view, completed }: Moment): boolean {
    const claims = ({ kind }: Action) =>
      kind === "mahjong" ? !this.strict || completed : kind !== "decline";
    return !!view.live_discard && view.actions.some(claims);
  }

  protected fillRack(): void {
    this.rack.follow(this.view.rack, this.view.drawn, []);
  }
}
