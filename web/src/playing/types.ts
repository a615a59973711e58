import type { Party } from "../friends/party.svelte";
import type { TileCode } from "../shared/tiles/codes";
import type { PromptButton } from "../table/PromptBar.svelte";

export interface Thrown {
  seat: number;
  tile: TileCode;
}

type Tagged = { kind?: string };

/** What the moments of every four-player game have. */
export interface TableMoment {
  number: number;
  sequence: number;
  view: {
    seat: number | null;
    east: number;
    prompt: number | null;
    result: unknown;
    rack: TileCode[];
    discards: Thrown[];
    live_discard: Thrown | null;
    actions: Tagged[];
    happenings: (Tagged & { seat?: number; tile?: TileCode | null })[];
  };
}

export type ActionOf<M extends TableMoment> = M["view"]["actions"][number];
export type HappeningOf<M extends TableMoment> = M["view"]["happenings"][number];

/** What the player is being asked, and the buttons that answer it. */
export interface Prompt {
  text: string;
  buttons: PromptButton[];
}

/** What a game's table component takes. */
export interface TableProps<Table> {
  table: Table;
  /** Whether the page has a dialog of its own open, so that play should wait. */
  held?: boolean;
  notice?: string;
  onsetup?: (started: boolean) => void;
  ongone?: () => void;
  /** The friends at the table, if it is not one against bots. */
  party?: Party;
}

/** What a game's dialog of options takes. */
export interface SetupProps<Setup> {
  /** Whether starting ends a table that is under way. */
  leaves: boolean;
  /** The card, or the rules, that a link asked for. */
  linked?: string;
  onstart: (setup: Setup) => void;
  onclose: () => void;
}

export function ofKind<Item extends Tagged, Kind extends Item["kind"]>(items: Item[], kind: Kind) {
  return items.filter((item): item is Extract<Item, { kind?: Kind }> => item.kind === kind);
}
