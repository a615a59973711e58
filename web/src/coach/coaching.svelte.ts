import type { TablePlay } from "../playing/play.svelte";
import { announce } from "../shared/announce.svelte";
import { api, once } from "../shared/api/client";
import { explain, joined, t } from "../shared/messages";
import { settings } from "../shared/settings/settings.svelte";
import type { TileCode } from "../shared/tiles/codes";
import { getGuide } from "./guide";
import { type Advice, moveIn, reasonsFor } from "./wording";

/** Fetches advice for the player's prompt, when they ask or always. */
export class Coaching {
  failure = $state("");
  #asked = $state("");
  #dismissed = $state("");
  #answer = $state.raw<{ question: string; advice: Advice }>();
  readonly #play: TablePlay;
  readonly #question: string;
  readonly #guide = getGuide();

  constructor(play: TablePlay) {
    this.#play = play;
    this.#question = $derived(`${play.session.moment.number} ${play.view.prompt}`);
    const pending = $derived(this.shown && !this.advice ? this.#question : "");
    $effect(() => {
      if (pending) this.#fetch(pending);
    });
    $effect(() => this.#guide?.(play));
  }

  get #wanted(): typeof settings.coach {
    return this.#guide ? "always" : settings.coach;
  }

  get allowed(): boolean {
    const { party, seating } = this.#play;
    return this.#wanted !== "off" && !seating.watching && (!party || !!party.view.customs.coach);
  }

  /** Whether the player has a decision that the coach should be speaking to. */
  get shown(): boolean {
    const { asked, lapses } = this.#play;
    if (!this.allowed || asked === null || this.#dismissed === this.#question) return false;
    return this.#asked === this.#question || (this.#wanted === "always" && !lapses);
  }

  /** Whether the player asked about this prompt, so that it must not pass by itself. */
  get holds(): boolean {
    return this.shown && this.#asked === this.#question;
  }

  get advice(): Advice | undefined {
    return this.#answer?.question === this.#question ? this.#answer.advice : undefined;
  }

  /** The rack's tiles that the coach would give up. */
  get suggested(): TileCode[] {
    const best = this.shown ? this.advice?.suggestions[0] : undefined;
    const { kind = "" } = (best?.action ?? {}) as { kind?: string };
    return best && ["discard", "pass_tiles"].includes(kind) ? best.tiles : [];
  }

  toggle(): void {
    if (!this.allowed) return;
    if (this.#play.asked === null) announce(t("coach.idle"));
    [this.#asked, this.#dismissed] = this.shown ? ["", this.#question] : [this.#question, ""];
  }

  async #fetch(question: string): Promise<void> {
    const { party, game, id } = this.#play;
    this.failure = "";
    try {
      const advice = await once<Advice>((signal) =>
        party
          ? api.GET("/api/v1/coach/parties/{code}", {
              params: { path: { code: party.view.code } },
              signal,
            })
          : api.GET("/api/v1/coach/{game}/tables/{table}", {
              params: { path: { game, table: id } },
              signal,
            }),
      );
      if (question !== this.#question || advice.prompt !== this.#play.view.prompt) return;
      this.#answer = { question, advice };
      const [best] = advice.suggestions;
      const move = t("join.sentence", { text: moveIn(best, this.#play) });
      const text = joined("sentences", [move, reasonsFor(best, this.#play)]);
      announce(t("join.labelled", { label: t("coach.title"), text }));
    } catch (error) {
      if (question === this.#question) this.failure = explain(error);
    }
  }
}
