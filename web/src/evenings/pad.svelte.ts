import { announce } from "../shared/announce.svelte";
import { once, patiently, Refusal } from "../shared/api/client";
import { joined, t } from "../shared/messages";
import { signed } from "../table/seats";
import { changing, explainPad, readEvening } from "./routes";
import type { Change, Entry, Place, Sheet, Terms } from "./types";
import { held, hold, release, type Unsent } from "./unsent";

/** An open evening. Entries are kept in the browser until the server has done their sums. */
export class Pad {
  sheet: Sheet;
  unsent: Unsent[];
  /** The last entry to be struck out, and where it stood. */
  struck = $state.raw<{ entry: Entry; before?: string }>();
  #sending = false;
  #changes = 0;

  constructor(sheet: Sheet) {
    this.sheet = $state.raw(sheet);
    this.unsent = $state.raw(held(sheet.id));
    this.#send();
  }

  write({ before }: Pick<Place, "before">, entry: Entry): void {
    this.struck = undefined;
    this.#queue(entry.id, { kind: "write", entry, before });
  }

  strike(entry: Entry): void {
    const at = this.sheet.rows.findIndex((row) => row.entry.id === entry.id);
    this.struck = { entry, before: at < 0 ? undefined : this.sheet.rows[at + 1]?.entry.id };
    this.#queue(entry.id, { kind: "strike", id: entry.id });
  }

  drop(unsent: Unsent): void {
    release(unsent);
    this.unsent = this.unsent.filter(({ key }) => key !== unsent.key);
  }

  async setTerms(terms: Terms): Promise<void> {
    this.#take(await once(changing(this.sheet.id, { kind: "terms", ...terms })));
  }

  /** Catches up with another tab or device. */
  async refresh(): Promise<void> {
    const before = this.#changes;
    try {
      const sheet = await readEvening(this.sheet.id);
      if (before === this.#changes) this.sheet = sheet;
    } catch (error) {
      // The next change will be refused too, and say why.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  #queue(id: string, change: Change): void {
    for (const old of this.unsent) if (old.refused && idOf(old.change) === id) this.drop(old);
    this.unsent = [...this.unsent, hold(this.sheet.id, change)];
    this.#send();
  }

  async #send(): Promise<void> {
    const next = this.unsent.find(({ refused }) => !refused);
    if (this.#sending || !next) return;
    this.#sending = true;
    try {
      this.#take(await patiently(changing(this.sheet.id, next.change)));
      this.drop(next);
    } catch (error) {
      const refused = explainPad(error);
      this.unsent = this.unsent.map((each) => (each === next ? { ...each, refused } : each));
    }
    this.#sending = false;
    this.#send();
  }

  #take(sheet: Sheet): void {
    this.#changes += 1;
    this.sheet = sheet;
    const totals = sheet.names.map((name, seat) => `${name} ${signed(sheet.totals[seat])}`);
    announce(t("pad.saved", { totals: joined("clauses", totals) }));
  }
}

export function idOf(change: Change): string | undefined {
  return change.kind === "write" ? change.entry.id : "id" in change ? change.id : undefined;
}
