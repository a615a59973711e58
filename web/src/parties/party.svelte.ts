import { Refusal } from "../api/client";
import { connection } from "../api/connection.svelte";
import { reusing } from "../api/reusing";
import { randomId } from "../browser/ids";
import { explain, hasMessage, t } from "../messages";
import { botName } from "../table/seats";
import { announce } from "../ui/announce.svelte";
import { command, lookAt } from "./routes";
import { type Message, Socket } from "./socket";
import type { Command, Guest, Moment, PartyView } from "./types";

export type Panel =
  "setup" | "people" | "invite" | "customs" | "device" | "rematch" | "leave" | "close";

const MOVES: Command["kind"][] = ["act", "wait", "go_on", "wish"];
const AGAINST_THE_RULES = 409;
const RETRY_MS = [200, 500, 1000, 2000];

/** A table as this page knows it, against bots or among friends, kept in step with the server. */
export class Party {
  view: PartyView;
  /** When the view came, which its countdowns run from. */
  heardAt = performance.now();
  panel = $state<Panel | null>(null);
  /** Whether the chat is open at a table in play, where it has a place of its own. */
  chatting = $state(false);
  /** The number of the last line of chat that has been on screen. */
  read = $state(0);
  /** The latest refusal. It is an object, so that the same words twice are news twice. */
  warning = $state.raw<{ text: string } | null>(null);
  /** The line of chat that is showing on the table. */
  remark = $state.raw<{ text: string; phrase?: { seat: number; words: string } } | null>(null);
  /** Whether this page is keeping a game against bots from moving. It does until it has drawn it. */
  holding: boolean;
  /** The game hears of each view at once, so that it misses no step. */
  onchange: (() => void) | null = null;
  #sending: Promise<unknown> = Promise.resolve();
  #socket: Socket | null = null;

  constructor(view: PartyView) {
    this.view = $state.raw(view);
    this.holding = $state(this.alone);
    this.read = view.chat.at(-1)?.number ?? 0;
  }

  get me(): Guest | undefined {
    return this.guest(this.view.me);
  }

  get seat(): number | null {
    return this.me?.seat ?? null;
  }

  get hosting(): boolean {
    return this.view.me === this.view.host;
  }

  /** Whether this is the player's own game against bots, whoever may be watching. */
  get alone(): boolean {
    return this.view.own && this.hosting;
  }

  /** Whether anybody else could be here. */
  get shared(): boolean {
    return !this.view.own || this.view.invited;
  }

  /** The host, or whoever runs the table while the host is away. */
  get inCharge(): boolean {
    return this.hosting || (!!this.me && this.view.me === this.view.in_charge);
  }

  /** The first guest who is waiting for this player to give them a seat. */
  get asker(): Guest | undefined {
    const asks = ({ key, asks_for, away }: Guest) =>
      asks_for !== null && !away && key !== this.view.me;
    return this.inCharge ? this.view.guests.find(asks) : undefined;
  }

  /** What this player is told while their request for a seat waits. */
  get asking(): string {
    if (typeof this.me?.asks_for !== "number") return "";
    const chief = this.guest(this.view.in_charge);
    const heard = chief && !chief.away && chief !== this.me;
    return heard ? t("play.asking", { name: chief.name }) : t("play.asking.nobody");
  }

  get moment(): Moment | undefined {
    return this.view.play?.moment as Moment | undefined;
  }

  /** Whether it is this player's move. */
  get awaited(): boolean {
    return typeof this.moment?.view.prompt === "number" && !this.view.play?.pause;
  }

  /** Names the game on show, for a command that is meant for it alone. */
  get game(): { table: string; number: number } {
    return { table: this.view.play?.table ?? "", number: this.moment?.number ?? 0 };
  }

  guest(key: number | null): Guest | undefined {
    return this.view.guests.find((guest) => guest.key === key);
  }

  at(seat: number): Guest | undefined {
    return this.view.guests.find((guest) => guest.seat === seat);
  }

  get gap(): boolean {
    return !!this.view.summary.gap;
  }

  /** Among friends, a bot is said to be one. */
  nameAt(seat: number): string {
    const name = botName(seat);
    return this.at(seat)?.name || (this.alone ? name : t("friends.bot", { name }));
  }

  /** Commands go in order. Each is repeated until it is answered, and a refusal is thrown. */
  async ask(what: Command): Promise<void> {
    const answer = this.#sending.then(() => this.#deliver(what));
    this.#sending = answer.catch(() => {});
    this.accept(await answer);
  }

  /** As `ask`, but a refusal is shown. Says whether it was carried out. */
  async send(what: Command): Promise<boolean> {
    try {
      await this.ask(what);
      return true;
    } catch (error) {
      this.warn(explain(error));
      return false;
    }
  }

  /** Keeps the live discard from friends, or lets play go on. Bots are stopped by `hold`. */
  wait(kind: "wait" | "go_on" = "wait"): void {
    if (!this.alone) this.send({ kind, ...this.game, sequence: this.moment?.sequence ?? 0 });
  }

  hold(wanted: boolean): void {
    if (this.holding === (wanted && this.alone)) return;
    this.holding = !this.holding;
    this.#socket?.hold(this.holding);
  }

  warn(text: string): void {
    this.warning = { text };
    announce(text);
  }

  /** Takes a view in, unless a later one has overtaken it. */
  accept(view: PartyView, regardless = false): void {
    const [now, before] = [view.version, this.view.version];
    if (!regardless && (now[0] - before[0] || now[1] - before[1]) < 0) return;
    this.heardAt = performance.now();
    this.view = reusing(this.view, view);
    this.onchange?.();
  }

  async look(): Promise<void> {
    try {
      this.accept(await lookAt(this.view.code));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "no_such_table") this.view = { ...this.view, closed: true };
    }
  }

  /** Keeps a socket open until `signal` ends it. */
  async stayConnected(signal: AbortSignal): Promise<void> {
    for (let tries = 0; !signal.aborted; tries++) {
      let first = true;
      const hear = ({ party, fault }: Message) => {
        if (fault) this.#report(fault);
        if (!party) return;
        connection.fault = null;
        // A new socket's word stands, even if a restored backup has turned the table back.
        this.accept(party, first);
        [first, tries] = [false, 0];
      };
      this.#socket = new Socket(this.view.code, this.holding, hear, signal);
      await this.#socket.ended;
      await new Promise((wake) => setTimeout(wake, RETRY_MS[tries] ?? RETRY_MS.at(-1)));
      // A request shows the banner while the server is out of reach, and notices a new build.
      if (!signal.aborted) await this.look();
      if (!signal.aborted && tries > 2) connection.fault ??= "socket";
    }
    if (connection.fault === "socket") connection.fault = null;
  }

  /** A move tries the socket first. Under the same id, a request then cannot make it twice. */
  async #deliver(what: Command): Promise<PartyView> {
    const body = { id: randomId(), command: what };
    const answer = MOVES.includes(what.kind) ? await this.#socket?.move(body) : null;
    if (answer?.problem && answer.status === AGAINST_THE_RULES) throw new Refusal(answer.problem);
    return answer?.party ?? command(this.view.code, body);
  }

  #report(fault: string): void {
    const key = `refusal.${fault}`;
    if (fault === "storage_failed") connection.fault = "storage";
    else if (fault === "no_such_table") this.look();
    else if (hasMessage(key) && this.warning?.text !== t(key)) this.warn(t(key));
  }
}
