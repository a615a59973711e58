import type { Game } from "../friends/game";
import { named, t } from "../shared/messages";
import RulesForm from "./dialogs/RulesForm.svelte";
import type { Rules } from "./rules/documents";
import TableView from "./Table.svelte";
import type { Table } from "./types";

export const hongkong: Game<Table, Partial<Rules>> = {
  title: "hk.title",
  codes: ["1z", "9m", "6z", "1p", "7z"],
  usualRules: () => ({}),
  RulesForm,
  describe: ({ name, strict }) => [
    named(String(name)),
    t(strict ? "setup.strict" : "setup.guided"),
  ],
  Table: TableView,
};
