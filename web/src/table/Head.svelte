<script lang="ts">
import type { Snippet } from "svelte";
import { settings } from "../browser/settings.svelte";
import { t } from "../messages";
import Icon from "../ui/Icon.svelte";
import IconButton from "../ui/IconButton.svelte";
import type { RackOrder } from "./rack.svelte";

interface Props {
  title: string;
  detail: string;
  rack: RackOrder;
  onmenu: () => void;
  /** The game's own buttons. */
  children: Snippet;
}

let { title, detail, rack, onmenu, children }: Props = $props();

const nextOrder = $derived(settings.rackOrder === "suit" ? "rank" : "suit");
</script>

<a class="icon-button" href="/" aria-label={t("app.home")} title={t("app.home")}>
  <Icon name="home" />
</a>
<div>
  <h1>{title}</h1>
  <p class="muted">{detail}</p>
</div>
<IconButton
  icon="sort"
  label={t(`table.sort.${nextOrder}`)}
  onclick={() => rack.sortBy(nextOrder)}
/>
<IconButton
  icon={settings.discardGrid ? "list" : "grid"}
  label={t(settings.discardGrid ? "table.discards.inOrder" : "table.discards.asGrid")}
  onclick={() => (settings.discardGrid = !settings.discardGrid)}
/>
{@render children()}
<IconButton icon="more" label={t("table.menu")} onclick={onmenu} />

<style>
div {
  flex: 1;
  min-width: 0;
  padding-left: 2px;
}

h1,
p {
  overflow: hidden;
  line-height: 1.2;
  text-overflow: ellipsis;
  white-space: nowrap;
}

h1 {
  font-size: clamp(1rem, 2.4vmin, 1.25rem);
}

p {
  font-size: 0.75rem;
}

/* A second line fits a phone's header, unless the text is enlarged. */
@media (orientation: portrait) and (20em < width < 30em) {
  p {
    display: -webkit-box;
    font-size: 0.6875rem;
    line-height: 1.05;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
}

@media (orientation: landscape) and ((width < 56em) or (height < 34em)) {
  div {
    position: fixed;
    width: 1px;
    clip-path: inset(50%);
  }
}
</style>
