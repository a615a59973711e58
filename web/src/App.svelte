<script lang="ts">
import American from "./american/American.svelte";
import Toolkit from "./american/toolkit/Toolkit.svelte";
import Cards from "./cards/Cards.svelte";
import Friends from "./friends/Friends.svelte";
import PartyPage from "./friends/PartyPage.svelte";
import History from "./history/History.svelte";
import Home from "./home/Home.svelte";
import Calculator from "./hongkong/calculator/Calculator.svelte";
import HongKong from "./hongkong/HongKong.svelte";
import HouseRules from "./hongkong/rules/HouseRules.svelte";
import ScorePadPage from "./hongkong/scorepad/ScorePadPage.svelte";
import Learn from "./learn/Learn.svelte";
import { t } from "./shared/messages";
import { followLink, route } from "./shared/router.svelte";
import ProfileLink from "./shared/settings/ProfileLink.svelte";
import { keepSettings } from "./shared/settings/settings.svelte";
import ConnectionBanner from "./shared/ui/ConnectionBanner.svelte";
import LiveRegion from "./shared/ui/LiveRegion.svelte";
import Page from "./shared/ui/Page.svelte";
import Refused from "./shared/ui/Refused.svelte";
import LayoutEditor from "./solitaire/editor/Editor.svelte";
import Gallery from "./solitaire/gallery/Gallery.svelte";
import Solitaire from "./solitaire/Solitaire.svelte";
import Stats from "./stats/Stats.svelte";

keepSettings();
</script>

<svelte:document onclick={followLink} />

{#key route.visit}
  {#if route.path === "/"}
    <Home />
  {:else if route.path === "/solitaire" || route.path === "/solitaire/daily"}
    <Solitaire daily={route.path === "/solitaire/daily"} query={route.query} />
  {:else if route.path === "/solitaire/layouts"}
    <Gallery query={route.query} />
  {:else if route.path === "/solitaire/editor"}
    <LayoutEditor query={route.query} />
  {:else if route.path === "/american"}
    <American query={route.query} />
  {:else if route.path === "/american/cards"}
    <Cards query={route.query} />
  {:else if route.path === "/american/toolkit"}
    <Toolkit query={route.query} />
  {:else if route.path === "/hongkong"}
    <HongKong query={route.query} />
  {:else if route.path === "/hongkong/calculator"}
    <Calculator query={route.query} />
  {:else if route.path === "/hongkong/rules"}
    <HouseRules query={route.query} />
  {:else if route.path === "/hongkong/scorepad"}
    <ScorePadPage />
  {:else if /^\/learn(\/|$)/.test(route.path)}
    <Learn path={route.path} />
  {:else if route.path === "/friends"}
    <Friends query={route.query} />
  {:else if /^\/t\/[^/]+$/.test(route.path)}
    <PartyPage code={route.path.slice(3).replace(/%20|[^a-z0-9]/gi, "") || "-"} />
  {:else if route.path === "/profile"}
    <ProfileLink />
  {:else if route.path === "/history"}
    <History query={route.query} />
  {:else if route.path === "/stats"}
    <Stats />
  {:else}
    <Page title={t("missing.title")}>
      <Refused title={t("missing.title")} reason={t("missing.text")} />
    </Page>
  {/if}
{/key}

<ConnectionBanner />
<LiveRegion />
