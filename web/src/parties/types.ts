import type { Model } from "../api/types";
import type { TileCode } from "../tiles/codes";

export type PartyView = Model<"PartyView">;
export type Guest = Model<"GuestView">;
export type Customs = Required<Model<"TableCustoms">>;
export type Level = Customs["bots"];
export type Command = Model<"PartyCommand">["command"];

type Thrown = { seat: number; tile: TileCode };
export type Tagged = { kind?: string };

/** What the moments of every game have. */
export interface Moment {
  number: number;
  sequence: number;
  view: {
    seat: number | null;
    east: number;
    east_rolls: Model<"Roll">[];
    dice: number[];
    wall: Model<"WallView">;
    players: { score: number; rack_size: number }[];
    prompt: number | null;
    result: {
      ending: Tagged & { seat?: number; discarder?: number | null };
      also_won?: { seat: number }[];
      payments: number[];
      racks: TileCode[][];
    } | null;
    discards: Thrown[];
    live_discard: Thrown | null;
    actions: Tagged[];
    happenings: (Tagged & { seat?: number; tile?: TileCode | null })[];
  };
}

/** What never changes in one match. Each game adds its card or its rules. */
export interface Table {
  id: string;
  seats: (string | null)[];
  moment: Moment;
}
