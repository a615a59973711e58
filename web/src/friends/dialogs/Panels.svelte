<script lang="ts">
import Failure from "../../shared/ui/Failure.svelte";
import { t } from "../../shared/messages";
import { route } from "../../shared/router.svelte";
import Dialog from "../../shared/ui/Dialog.svelte";
import Chat from "../Chat.svelte";
import Invite from "../Invite.svelte";
import People from "../People.svelte";
import type { Party } from "../party.svelte";
import CustomsDialog from "./CustomsDialog.svelte";
import DeviceDialog from "./DeviceDialog.svelte";

/** Whichever of a friends' table's dialogs is open. */
let { party }: { party: Party } = $props();

const { panel } = $derived(party);
const onclose = () => (party.panel = null);

async function confirm(kind: "rematch" | "leave" | "close"): Promise<void> {
  const done = party.send(kind === "rematch" ? { kind, table: party.game.table } : { kind });
  onclose();
  if ((await done) && kind !== "rematch") route.go("/");
}
</script>

{#if panel === "chat"}
  <Dialog title={t("chat.title")} {onclose}>
    <div><Chat {party} /></div>
    <Failure text={party.warning?.text ?? ""} />
  </Dialog>
{:else if panel === "people"}
  <Dialog title={t("friends.people")} {onclose}>
    <Failure text={party.warning?.text ?? ""} />
    <People {party} />
  </Dialog>
{:else if panel === "invite"}
  <Dialog title={t("friends.invite")} {onclose}><Invite code={party.view.code} /></Dialog>
{:else if panel === "customs"}
  <CustomsDialog {party} {onclose} />
{:else if panel === "device"}
  <DeviceDialog code={party.view.code} {onclose} />
{:else if panel}
  <Dialog title={t(`friends.${panel}`)} {onclose}>
    <p>{t(`friends.${panel}.text`)}</p>
    {#snippet footer()}
      <button type="button" class="button" data-first onclick={onclose}>{t("app.cancel")}</button>
      <button type="button" class="button danger" onclick={() => confirm(panel)}>
        {t(`friends.${panel}`)}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
div {
  --chat-height: min(22rem, 42dvh);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.75rem;
}
</style>
