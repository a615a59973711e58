import { t } from "../shared/messages";
import type { IconName } from "../shared/ui/icons";
import type { MenuItem } from "../shared/ui/Menu.svelte";
import type { Panel, Party } from "./party.svelte";

/** What friends add to a table's menu, around the game's `own` items. */
export function friendsMenu(party: Party, own: MenuItem[], closeMenu: () => void): MenuItem[] {
  const { paused } = party.view;
  const item = (icon: IconName, label: string, to: Panel | (() => void), note?: string) => ({
    icon,
    label,
    note,
    use() {
      closeMenu();
      if (typeof to === "string") party.panel = to;
      else to();
    },
  });
  const pause = () => party.send({ kind: paused ? "resume" : "pause" });
  return [
    party.inCharge &&
      item(paused ? "play" : "pause", t(paused ? "friends.resume" : "friends.pause"), pause),
    item("people", t("friends.people"), "people", t("friends.people.note")),
    item("link", t("friends.invite"), "invite", t("friends.invite.note")),
    ...own,
    party.inCharge && item("clock", t("customs.title"), "customs", t("friends.options")),
    party.seat !== null && item("device", t("friends.device"), "device", t("friends.device.note")),
    party.hosting && item("restart", t("friends.rematch"), "rematch", t("friends.rematch.note")),
    item("back", t("friends.leave"), "leave"),
    party.hosting && item("close", t("friends.close"), "close"),
  ].filter((each) => !!each);
}
