import { Refusal } from "../shared/api/client";
import { explain } from "../shared/messages";
import type { Session, SessionEvents } from "../table/session.svelte";
import type { Party } from "./party.svelte";
import type { AnyMoment } from "./types";

/** One seat's side of one match among friends. Here the server sets the pace. */
export class FriendsSession<M extends AnyMoment, Action extends object>
  implements Session<M, Action>
{
  moment: M;
  busy = $state(false);
  readonly #party: Party;
  readonly #events: SessionEvents<M>;

  constructor(party: Party, events: SessionEvents<M>) {
    this.moment = $state.raw(party.moment as M);
    this.#party = party;
    this.#events = events;
    const [{ table }, { seat }] = [party.game, party];
    party.onchange = () => {
      if (party.game.table !== table || party.seat !== seat) return; // a new session follows
      const before = this.moment;
      this.moment = party.moment as M;
      const { number, sequence } = this.moment;
      if (number !== before.number || sequence !== before.sequence) events.moved(before);
    };
  }

  async act(action: Action): Promise<void> {
    const party = this.#party;
    const { prompt } = this.moment.view;
    if (prompt === null || this.busy) return;
    this.busy = true;
    try {
      await party.ask({ kind: "act", ...party.game, prompt, action: { ...action } as never });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The table's own notice would be gone with the next move, a moment later.
      if (error.code === "too_late") party.warn(explain(error));
      else if (error.code !== "stale") this.#events.refused(error);
      await party.look();
    } finally {
      this.busy = false;
    }
  }

  async dealNext(): Promise<void> {
    await this.#party.send({ kind: "ready", ...this.#party.game });
  }

  look(): Promise<void> {
    return this.#party.look();
  }
}
