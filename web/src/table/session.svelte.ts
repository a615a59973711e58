import { type Call, patiently, Refusal } from "../shared/api/client";
import { randomId } from "../shared/ids";
import { reusing } from "../shared/reusing";

interface Moment {
  number: number;
  sequence: number;
  view: { prompt: number | null };
}

export interface Routes<M, Action> {
  look(): Call<M>;
  advance(): Call<M>;
  act(body: { id: string; number: number; prompt: number; action: Action }): Call<M>;
  dealNext(after: number): Call<M>;
}

export interface SessionEvents<M> {
  /** The table has changed from `before`. */
  moved(before: M): void;
  /** An answer came too late, because another tab had played on. */
  overtaken(): void;
  /** The server said no for another reason. */
  refused(refusal: Refusal): void;
  /** The table was left or erased. */
  gone(): void;
}

/** What a game's page needs of its table, whether it plays with bots or with friends. */
export interface Session<M, Action> {
  moment: M;
  busy: boolean;
  act(action: Action): Promise<void>;
  dealNext(): Promise<void>;
  look(): Promise<void>;
}

/** Keeps one table in step with the server. Every request can be repeated without harm. */
export class TableSession<M extends Moment, Action> implements Session<M, Action> {
  moment: M;
  /** Whether a change is on its way to the server. There is only ever one. */
  busy = $state(false);
  readonly #routes: Routes<M, Action>;
  #events: SessionEvents<M> | null;

  constructor(moment: M, routes: Routes<M, Action>, events: SessionEvents<M>) {
    this.moment = $state.raw(moment);
    this.#routes = routes;
    this.#events = events;
  }

  /** Answers the open prompt. */
  async act(action: Action): Promise<void> {
    const { number, view } = this.moment;
    if (view.prompt === null) return;
    await this.#change(this.#routes.act({ id: randomId(), number, prompt: view.prompt, action }));
  }

  advance(): Promise<void> {
    return this.#change(this.#routes.advance());
  }

  dealNext(): Promise<void> {
    return this.#change(this.#routes.dealNext(this.moment.number));
  }

  look(): Promise<void> {
    return this.#send(this.#routes.look());
  }

  close(): void {
    this.#events = null;
  }

  async #change(call: Call<M>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      await this.#send(call);
    } finally {
      this.busy = false;
    }
  }

  async #send(call: Call<M>): Promise<void> {
    try {
      this.#accept(await patiently(call));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "stale") {
        await this.look();
        this.#events?.overtaken();
      } else if (["table_left", "not_found"].includes(error.code)) {
        this.#events?.gone();
      } else {
        this.#events?.refused(error);
      }
    }
  }

  #accept(moment: M): void {
    const before = this.moment;
    const lead = moment.number - before.number || moment.sequence - before.sequence;
    if (lead < 0) return; // an answer that another overtook
    this.moment = reusing(before, moment);
    if (lead > 0) this.#events?.moved(before);
  }
}
