import { route } from "../browser/router.svelte";
import { type MessageKey, t } from "../messages";
import type { Panel } from "../parties/party.svelte";
import type { IconName } from "../ui/icons";
import type { MenuItem } from "../ui/Menu.svelte";
import type { TablePlay } from "./play.svelte";

/** `to` is the dialog that it opens or, for a link, the address. */
export type Entry<To = string> = [icon: IconName, label: MessageKey, to: To, note?: MessageKey];

/** A table's menu, around the game's `own` entries. Its `links` would take a player from friends. */
export function menuOf(play: TablePlay, own: Entry[], links: Entry[]): MenuItem[] {
  const { party, game } = play;
  const { paused, invited, group, tournament } = party.view;
  const item = <To>(go: (to: To) => void, ...[icon, label, to, note]: Entry<To>): MenuItem => ({
    icon,
    label: t(label),
    note: note && t(note),
    use() {
      play.dialog = null;
      go(to);
    },
  });
  const dialog = (...entry: Entry) => item((to) => (play.dialog = to), ...entry);
  const panel = (...entry: Entry<Panel>) => item((to) => (party.panel = to), ...entry);
  const command = (icon: IconName, kind: "pause" | "resume") =>
    item(() => party.send({ kind }), icon, `friends.${kind}`, kind);

  const games = [
    dialog("list", game.words.history, "history"),
    ...own.map((entry) => dialog(...entry)),
  ];
  const people = panel("people", "friends.people", "people", "friends.people.note");
  const invite = panel("link", "friends.invite", "invite", "friends.invite.note");
  const items = party.alone
    ? [
        ...games,
        panel("new", game.words.setup, "setup", game.words.setupNote),
        invite,
        invited && people,
        ...links.map((entry) => item((to) => route.go(to), ...entry)),
        dialog("settings", "settings.title", "settings", "settings.tableNote"),
      ]
    : [
        party.inCharge && (paused ? command("play", "resume") : command("pause", "pause")),
        people,
        invite,
        group && item((to) => route.go(to), "chart", "groups.back", `/groups/${group}`),
        ...games,
        dialog("settings", "settings.title", "settings"),
        party.inCharge && panel("clock", "customs.title", "customs", "friends.options"),
        party.seat !== null && panel("device", "friends.device", "device", "friends.device.note"),
        party.hosting &&
          !tournament &&
          panel("restart", "friends.rematch", "rematch", "friends.rematch.note"),
        panel("back", "friends.leave", "leave"),
        party.hosting && !tournament && panel("close", "friends.close", "close"),
      ];
  return items.filter((each) => !!each);
}
