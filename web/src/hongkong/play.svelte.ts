import { t } from "../messages";
import { type Confirmation, TablePlay } from "../playing/play.svelte";
import type { Place } from "../table/flight";
import { type Group, turnedOver } from "../table/scene";
import { facesOf, kindOf, listOf, meldName, windName } from "./names";
import type { Rules } from "./rules/documents";
import type { Action, Happening, Moment, Table } from "./types";

/** The player's side of a Hong Kong table. `choosing` is "kong". */
export class Play extends TablePlay<Table> {
  readonly rules = this.table.rules as Rules;
  readonly strict = !!this.rules.play.strict;
  readonly minimum = Number(this.rules.scoring.minimum);

  get asked(): "turn" | "claim" | "flowers" | null {
    if (this.view.prompt === null) return null;
    if (this.view.circumstances.includes("seven_flowers")) return "flowers";
    return this.view.live_discard ? "claim" : "turn";
  }

  /** Whether play stops for the live tile. Against bots it also stops to say that a hand is short. */
  get wanted(): boolean {
    const { moment, party } = this;
    return (
      this.asked === "claim" && (this.wasOffered(moment) || (party.alone && !!moment.completed))
    );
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

  get winning() {
    const ending = this.view.result?.ending;
    return {
      code: ending && "tile" in ending ? ending.tile : null,
      drawn: "table.drawnBy" as const,
    };
  }

  get firstEast(): string {
    const drawn = this.moment.number === 1 && this.seating.says("hk.told.eastTile", this.view.east);
    return super.firstEast || drawn || "";
  }

  get roundName(): string {
    return t("hk.round", { wind: windName(this.view.round) });
  }

  seatScene(seat: number) {
    const { view, seating } = this;
    const { melds, bonus, face_up } = view.players[seat];
    const groups: Group[] = [
      ...melds.map((meld) => ({
        codes: facesOf(meld),
        label: meldName(meld),
        from: meld.concealed ? seating.side(seat) : undefined,
      })),
      ...turnedOver(bonus, listOf).map((it) => ({ ...it, loose: false, from: "wall" as const })),
      ...turnedOver((!seating.isMine(seat) && face_up) || [], listOf),
    ];
    return { groups, toPlay: view.turn === seat, note: face_up ? t("hk.faceUp") : undefined };
  }

  protected callFor(it: Happening): string | undefined {
    if (it.kind === "won") return t(it.discarder === null ? "hk.call.selfDraw" : "hk.do.win");
    if (it.kind !== "melded" && it.kind !== "began_kong") return undefined;
    const kind = it.kind === "melded" ? kindOf({ tiles: it.tiles }) : "kong";
    return t("table.call", { call: t(`hk.${kind}`) });
  }

  protected get wordsFor() {
    const { number } = this.moment;
    const wind = windName(this.view.players[this.seating.me].wind);
    return {
      dealt: t("hk.told.dealt", { round: this.roundName, number, wind }),
      outcalled: t(this.view.result ? "hk.told.outwon" : "hk.told.outclaimed"),
    };
  }

  protected confirmation(action: Action): Confirmation<Action> | null {
    if (action.kind !== "mahjong" || !this.strict || this.asked === "flowers") return null;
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
