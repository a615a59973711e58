import type { Game } from "../friends/game";
import { named, t } from "../shared/messages";
import RulesForm from "./dialogs/RulesForm.svelte";
import { lastSetup } from "./setup";
import TableView from "./Table.svelte";
import type { Rules, Table } from "./types";

export const american: Game<Table, Rules> = {
  title: "american.title",
  codes: ["F", "2p", "J", "6s", "5z"],
  usualRules() {
    const { bots: _, ...rules } = lastSetup();
    return rules;
  },
  RulesForm,
  describe: ({ card, strict }) => [
    named(String(card)),
    t(strict ? "setup.strict" : "setup.guided"),
  ],
  Table: TableView,
};
