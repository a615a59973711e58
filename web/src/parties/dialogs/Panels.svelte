<script lang="ts">
import { route } from "../../browser/router.svelte";
import { t } from "../../messages";
import Confirm from "../../ui/Confirm.svelte";
import Dialog from "../../ui/Dialog.svelte";
import Failure from "../../ui/Failure.svelte";
import People from "../People.svelte";
import type { Party } from "../party.svelte";
import CustomsDialog from "./CustomsDialog.svelte";
import DeviceDialog from "./DeviceDialog.svelte";
import InviteDialog from "./InviteDialog.svelte";

/** Whichever of the dialogs that every table shares is open. */
let { party }: { party: Party } = $props();

const { panel } = $derived(party);
const onclose = () => (party.panel = null);

async function confirm(kind: "rematch" | "leave" | "close"): Promise<void> {
  const done = party.send(kind === "rematch" ? { kind, table: party.game.table } : { kind });
  onclose();
  if ((await done) && kind !== "rematch") route.go("/");
}
</script>

{#if panel === "people"}
  <Dialog title={t("friends.people")} {onclose}>
    <Failure text={party.warning?.text ?? ""} />
    <People {party} />
  </Dialog>
{:else if panel === "invite"}
  <InviteDialog {party} {onclose} />
{:else if panel === "customs"}
  <CustomsDialog {party} {onclose} />
{:else if panel === "device"}
  <DeviceDialog code={party.view.code} {onclose} />
{:else if panel && panel !== "setup"}
  <Confirm
    title={t(`friends.${panel}`)}
    text={t(`friends.${panel}.text`)}
    yes={t(`friends.${panel}`)}
    onyes={() => confirm(panel)}
    {onclose}
  />
{/if}
