import type { Helper } from "../game/helper.svelte";
import type { Play } from "../game/play.svelte";

export type Mark = "hint" | "refused" | "inTheWay" | "wrong" | "right" | "seeThrough";

/** What is drawn on which tiles just now. */
export function marksFor(play: Play, { exhibit, hinted }: Helper): Map<number, Mark> {
  const marks = new Map<number, Mark>();
  const mark = (tiles: number[] | null | undefined, as: Mark) => {
    for (const tile of tiles ?? []) marks.set(tile, as);
  };
  if (exhibit?.mode === "review") {
    for (const tile of exhibit.partners) mark(exhibit.position.covering(tile), "seeThrough");
    mark(exhibit.partners, "right");
    mark(exhibit.win.losing_move, "wrong");
  } else if (exhibit) {
    mark(exhibit.next, "hint");
  } else if (!play.paused) {
    mark(hinted, "hint");
    mark(play.refused?.inTheWay, "inTheWay");
    if (play.refused) mark([play.refused.tile], "refused");
  }
  return marks;
}
