import type { Model } from "../api/types";
import { whenSpare } from "../browser/chores";
import { type Change, changed } from "./changes";
import type { PartyView } from "./types";

/** An `id` and a `status` make it the answer to a move. `changes` are handed on as a `party`. */
export interface Message {
  party?: PartyView;
  changes?: Change[];
  fault?: string;
  id?: string;
  status?: number;
  problem?: Model<"Problem">;
}

const PULSE_MS = 6000;
// The server speaks every five seconds. A dead connection may never say that it has closed.
const SILENCE_MS = 12_000;
const ANSWER_MS = 2000;

/** One connection to a table, until it is lost or `signal` ends it. */
export class Socket {
  readonly ended: Promise<void>;
  readonly #socket: WebSocket;
  /** The last view that came this way, which is what the next changes apply to. */
  #view: PartyView | undefined;
  #holding: boolean;
  #spokeAt = performance.now();
  #awaited: { id: string; settle: (answer: Message | null) => void } | null = null;

  constructor(
    code: string,
    holding: boolean,
    hear: (message: Message) => void,
    signal: AbortSignal,
  ) {
    const origin = location.origin.replace(/^http/, "ws");
    const query = `changes=true&hold=${holding}`;
    const socket = new WebSocket(`${origin}/api/v1/parties/${code}/socket?${query}`);
    this.#socket = socket;
    this.#holding = holding;
    socket.onopen = () => this.#holding === holding || this.hold(this.#holding);
    const unread: Message[] = [];
    const read = () => {
      for (const message of unread.splice(0)) {
        hear(message);
        if (message.id && message.id === this.#awaited?.id) this.#awaited.settle(message);
      }
    };
    this.ended = new Promise((resolve) => {
      const end = () => {
        read();
        clearTimeout(silence);
        removeEventListener("offline", end);
        signal.removeEventListener("abort", end);
        socket.onmessage = socket.onclose = null;
        socket.close();
        this.#awaited?.settle(null);
        resolve();
      };
      let silence = setTimeout(end, SILENCE_MS);
      addEventListener("offline", end);
      signal.addEventListener("abort", end);
      socket.onclose = end;
      socket.onmessage = ({ data }) => {
        clearTimeout(silence);
        silence = setTimeout(end, SILENCE_MS);
        // The pulse answers a message, because a hidden tab's timers may run once a minute.
        if (performance.now() - this.#spokeAt > PULSE_MS) this.#say({});
        const message: Message = JSON.parse(data);
        if (message.changes) message.party = changed(this.#view, message.changes);
        this.#view = message.party ?? this.#view;
        unread.push(message);
        whenSpare(read, "news");
      };
    });
  }

  hold(holding: boolean): void {
    this.#holding = holding;
    this.#say({ hold: holding });
  }

  /** One at a time. With null there was no answer, and the move may or may not have been made. */
  move(move: Model<"PartyCommand">): Promise<Message | null> {
    if (!this.#view || !this.#say(move)) return Promise.resolve(null);
    return new Promise((settle) => {
      this.#awaited = { id: move.id, settle };
      setTimeout(settle, ANSWER_MS, null);
    });
  }

  #say(message: object): boolean {
    if (this.#socket.readyState !== WebSocket.OPEN) return false;
    this.#spokeAt = performance.now();
    this.#socket.send(JSON.stringify(message));
    return true;
  }
}
