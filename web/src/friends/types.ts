import type { Model } from "../shared/api/types";

export type PartyView = Model<"PartyView">;
export type PlayView = Model<"PlayView">;
export type Guest = Model<"GuestView">;
export type Line = Model<"ChatLine">;
export type Customs = Required<Model<"TableCustoms">>;
export type Command = Model<"PartyCommand">["command"];
export type Kind = Model<"OpenParty">["kind"];

/** What the moments of every game have. */
export interface AnyMoment {
  number: number;
  sequence: number;
  view: { seat: number | null; prompt: number | null; result: unknown; happenings: unknown[] };
}
