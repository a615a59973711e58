import { t } from "../shared/messages";
import type { Choice } from "../table/Choices.svelte";
import type { PromptButton } from "../table/PromptBar.svelte";
import { groupName, jokersName, tilesOf } from "./names";
import { tell } from "./narration";
import type { Play } from "./play.svelte";
import type { Action } from "./types";

export interface Prompt {
  text: string;
  buttons: PromptButton[];
}

/** What the player is being asked, and the buttons that answer it. */
export function promptFor(play: Play, showResult: () => void): Prompt {
  const { view, asked } = play;
  const last = view.happenings.at(-1);
  const latest = last ? tell(last, play.seating) : "";
  if (view.result) {
    const next = { label: t("do.next"), use: () => play.session.dealNext(), primary: true };
    return { text: latest, buttons: [{ label: t("do.result"), use: showResult }, next] };
  }
  if (asked === null) return { text: view.passing ? "" : latest, buttons: [] };

  const prompt =
    asked === "claim" ? claim(play, latest) : asked === "turn" ? turn(play) : passes(play);
  const [mahjong] = play.offered("mahjong");
  if (!mahjong) return prompt;
  // A strict table offers it all the time, so there the offer is no news.
  if (view.options.strict && !view.passing) {
    return { ...prompt, buttons: [button(play, t("do.mahjong"), mahjong), ...prompt.buttons] };
  }
  const others = prompt.buttons.map((other) => ({ ...other, primary: false }));
  return {
    text: t("ask.mahjong"),
    buttons: [button(play, t("do.mahjong"), mahjong, true), ...others],
  };
}

function button(play: Play, label: string, action: Action, primary = false): PromptButton {
  return { label, primary, use: () => play.propose(action) };
}

function passes(play: Play): Prompt {
  const { passing } = play.view;
  if (play.asked === "vote") {
    const vote = (stop: boolean) =>
      button(play, t(stop ? "do.stop" : "do.continue"), { kind: "vote", stop }, !stop);
    return { text: t("ask.vote"), buttons: [vote(true), vote(false)] };
  }
  if (play.asked === "courtesy_offer" || !passing) {
    const offers = play.offered("offer_courtesy");
    return {
      text: t("ask.offer"),
      buttons: offers.map((it) => button(play, it.count ? `${it.count}` : t("do.offer.none"), it)),
    };
  }
  const tiles = play.rack.selection;
  const short = passing.size - tiles.length;
  const blind = passing.blind_allowed && short > 0;
  const label = blind ? t("do.passBlind", { count: short }) : t(`do.pass.${passing.direction}`);
  return {
    text: t(passing.blind_allowed ? "ask.passOrBlind" : "ask.pass", {
      count: passing.size,
      direction: t(`charleston.direction.${passing.direction}`),
    }),
    buttons: [
      { ...button(play, label, { kind: "pass_tiles", tiles }, !blind), off: short > 0 && !blind },
    ],
  };
}

function turn(play: Play): Prompt {
  const toggle = () => {
    play.choosing = !play.choosing;
  };
  if (play.choosing) {
    return { text: t("ask.amend"), buttons: [{ label: t("app.cancel"), use: toggle }] };
  }
  const [tile] = play.rack.selection;
  const [exchange] = play.offered("exchange");
  const buttons: PromptButton[] = [];
  if (play.offered("amend").length) buttons.push({ label: t("do.amend"), use: toggle });
  if (exchange) buttons.push(button(play, t("do.exchange"), exchange));
  if (tile) buttons.push(button(play, t("do.discard"), { kind: "discard", tile }, true));
  return { text: t("ask.discard"), buttons };
}

function claim(play: Play, latest: string): Prompt {
  const label = t(play.drawsNext ? "do.draw" : "do.decline");
  const decline = button(play, label, { kind: "decline" }, play.drawsNext && !play.wanted);
  const call = { label: t("do.call"), use: () => play.call() };
  return { text: latest, buttons: choicesFor(play).length ? [decline] : [call, decline] };
}

/** The ways to lay out a call or an amendment, when the player should be shown them. */
export function choicesFor(play: Play): Choice[] {
  const { live_discard, players, amendable, options } = play.view;
  const winning = !options.strict && play.offered("mahjong").length > 0;
  if (!play.choosing && (!play.wanted || winning)) return [];
  const ways = [...play.offered("call"), ...play.offered("amend")];
  const tile = live_discard?.tile ?? players[play.seating.me].exposures[amendable ?? -1]?.tile;
  return ways
    .map((way) => ({
      codes: tilesOf({ tile, ...way }),
      title: groupName(way.size),
      detail: jokersName(way.jokers),
      warning: !!way.despite_warning,
      unusual: ways.some(
        (other) =>
          (other.size === way.size && other.jokers < way.jokers) ||
          (!!way.despite_warning && !other.despite_warning),
      ),
      use: () => play.propose(way),
    }))
    .sort((a, b) => Number(a.warning) - Number(b.warning));
}
