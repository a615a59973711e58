import type { Component } from "svelte";
import type { MessageKey } from "../shared/messages";
import type { TileCode } from "../shared/tiles/codes";
import type { Party } from "./party.svelte";
import type { PartyView } from "./types";

/** What the friends' pages need of a game. */
export interface Game<Table, Rules> {
  title: MessageKey;
  codes: TileCode[];
  usualRules(): Rules;
  RulesForm: Component<{ rules: Rules }, object, "rules">;
  /** The rules in a few words. */
  describe(summary: PartyView["summary"]): string[];
  Table: Component<{ table: Table; party: Party }>;
}
