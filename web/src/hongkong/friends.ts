import type { Game } from "../friends/game";
import { named, t } from "../shared/messages";
import RulesForm from "./dialogs/RulesForm.svelte";
import { lengthName } from "./names";
import type { Rules } from "./rules/documents";
import TableView from "./Table.svelte";
import type { Table } from "./types";

export const hongkong: Game<Table, Partial<Rules>> = {
  title: "hk.title",
  codes: ["1z", "9m", "6z", "1p", "7z"],
  usualRules: () => ({}),
  RulesForm,
  describe: ({ name, rounds, strict }) => [
    named(String(name)),
    rounds ? lengthName(rounds) : "",
    t(strict ? "setup.strict" : "setup.guided"),
  ],
  Table: TableView,
};
