<script lang="ts">
import type { Snippet } from "svelte";
import { lagging } from "../browser/lagging.svelte";
import { linkTo } from "../browser/router.svelte";
import { t } from "../messages";
import { dotted, duration } from "../messages/format";
import Icon from "../ui/Icon.svelte";
import IconButton from "../ui/IconButton.svelte";
import type { Camera } from "./board/camera.svelte";
import ZoomButtons from "./board/ZoomButtons.svelte";
import type { Caption } from "./game/caption.svelte";
import type { Play } from "./game/play.svelte";
import type { Position } from "./game/position";
import { LEVELS } from "./journey/levels";
import { dealName, layoutName } from "./names";
import CaptionLine from "./panels/CaptionLine.svelte";
import Counters from "./panels/Counters.svelte";

/** Arranges the screen around the board: upright, wide, or wide and low. */
interface Props {
  play: Play;
  /** The one on show, which during a replay is not the player's own. */
  position: Position;
  camera: Camera;
  caption: Caption;
  panelled: boolean;
  table: Snippet;
  panel: Snippet;
  tools: Snippet;
}

let { play, position, camera, caption, panelled, table, panel, tools }: Props = $props();

const counted = lagging(() => position, "prompt");
const deal = $derived(play.session.game.deal);
const about = $derived.by(() => {
  const par = LEVELS[deal.level - 1]?.parMs;
  if (par) return dotted(layoutName(deal.layout), t("journey.par", { time: duration(par) }));
  if (deal.daily) return layoutName(deal.layout);
  if (deal.difficulty !== "normal") return t(`difficulty.${deal.difficulty}.short`);
  return t(deal.mode === "shuffled" ? "mode.shuffled.short" : "mode.winnable.short");
});
</script>

<main class={{ panelled }}>
  <div class="home">
    <a class="icon-button" href={linkTo("/")} aria-label={t("app.home")} title={t("app.home")}>
      <Icon name="home" />
    </a>
  </div>
  <div class={["title", { quiet: caption.line }]}>
    <h1>{dealName(deal)}</h1>
    <p class="muted">{about}</p>
  </div>
  <div class="counters"><Counters position={counted.current} clock={play.session.clock} /></div>
  <div class="pause">
    <IconButton
      icon={play.paused ? "play" : "pause"}
      label={t(play.paused ? "solitaire.resume" : "solitaire.pause")}
      off={play.won}
      onclick={() => play.togglePause()}
    />
  </div>
  <div class="table">{@render table()}</div>
  <div class="panel">{@render panel()}</div>
  <div class="caption"><CaptionLine {caption} /></div>
  <div class="tools">{@render tools()}</div>
  <div class="zoom"><ZoomButtons {camera} /></div>
</main>

<style>
main {
  position: fixed;
  inset: 0;
  display: grid;
  grid-template:
    "home counters counters pause" auto
    "table table table table" minmax(0, 1fr)
    "panel panel panel panel" auto
    "caption caption zoom zoom" minmax(var(--touch), auto)
    "tools tools tools tools" auto
    / var(--touch) minmax(0, 1fr) var(--touch) var(--touch);
  align-items: center;
  height: 100dvh;
  padding: max(4px, env(safe-area-inset-top)) max(4px, env(safe-area-inset-right))
    max(4px, env(safe-area-inset-bottom)) max(4px, env(safe-area-inset-left));
  overflow: clip;
}

.home {
  grid-area: home;
}

.title {
  grid-area: caption;
  padding-left: 10px;
  line-height: 1.2;
}

h1 {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
  font-size: 1.0625rem;
}

.title p {
  font-size: 0.8125rem;
}

.counters {
  grid-area: counters;
}

/* On layers of their own, a change to them does not paint the cloth and the shadows again. */
.counters,
.caption,
.tools {
  will-change: opacity;
}

.pause {
  grid-area: pause;
}

.home,
.pause,
.zoom {
  display: flex;
}

.table {
  position: relative;
  grid-area: table;
  align-self: stretch;
}

.panel {
  z-index: 1;
  grid-area: panel;
  min-width: 0;
  max-height: 45dvh; /* large text must leave room for the board */
  overflow: hidden auto;
}

.caption {
  z-index: 1;
  grid-area: caption;
  pointer-events: none;
}

.zoom {
  grid-area: zoom;
}

.tools {
  grid-area: tools;
}

@media (orientation: portrait), (max-height: 500px) {
  .title.quiet {
    opacity: 0;
  }
}

/* A long caption grows up over the table, rather than move the tiles under a finger. */
@media (orientation: portrait) {
  .caption {
    display: flex;
    align-items: flex-end;
    height: 34px;
  }
}

@media (orientation: portrait) and (max-height: 750px) {
  .panelled .tools {
    display: none;
  }
}

@media (orientation: portrait) and (min-width: 600px) {
  main {
    padding: max(12px, env(safe-area-inset-top)) 16px max(12px, env(safe-area-inset-bottom));
  }
}

@media (orientation: landscape) {
  main {
    --tools-flow: row;
    grid-template:
      "home title counters zoom pause" auto
      "table table table table tools" minmax(0, 1fr)
      "panel panel panel panel tools" auto
      "caption caption caption caption tools" minmax(38px, auto)
      / 52px minmax(0, 1fr) auto minmax(0, 1fr) auto;
    padding: 8px max(10px, env(safe-area-inset-right)) max(6px, env(safe-area-inset-bottom))
      max(12px, env(safe-area-inset-left));
  }

  .title {
    grid-area: title;
    padding: 0;
  }

  h1 {
    font-size: 1.25rem;
  }

  .table {
    margin-top: 1vh;
  }

  .zoom {
    justify-self: end;
  }

  .pause {
    justify-self: center;
  }

  .tools {
    padding-left: 8px;
  }
}

/* A phone on its side has no height to spare, so everything stands beside the board. */
@media (orientation: landscape) and (max-height: 500px) {
  main {
    --counters-flow: row;
    grid-template:
      "home pause table panel tools" auto
      "title title table panel tools" auto
      "counters counters table panel tools" minmax(0, 1fr)
      "zoom zoom table panel tools" auto
      / var(--touch) var(--touch) minmax(0, 1fr) auto auto;
    padding: 2px max(4px, env(safe-area-inset-right)) max(2px, env(safe-area-inset-bottom))
      max(2px, env(safe-area-inset-left));
  }

  .title {
    align-self: start;
    text-align: center;
  }

  h1 {
    font-size: min(0.9375rem, 18px);
  }

  .title p {
    font-size: min(0.6875rem, 14px);
  }

  .table {
    margin: 0;
  }

  .caption {
    grid-area: title;
    min-height: 104px;
  }

  .tools {
    padding: 0;
  }

  .panelled .panel {
    width: min(13.5rem, 45vw);
    max-height: 100%;
  }

  .panelled .tools {
    display: none;
  }
}
</style>
