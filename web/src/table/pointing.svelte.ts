import type { TileCode } from "../shared/tiles/codes";

/** The face under the pointer or, failing that, the one selected. Its visible copies are marked. */
class Pointing {
  hovered = $state<TileCode | null>(null);
  selected = $state<TileCode | null>(null);

  isAt(code: TileCode | null): boolean {
    return code !== null && code === (this.hovered ?? this.selected);
  }

  /** Handlers to spread on whatever shows this face. A finger's mark lasts until the next touch. */
  at(code: TileCode | null) {
    return {
      onpointerenter: () => {
        this.hovered = code;
      },
      onpointerleave: (event: PointerEvent) => {
        if (event.pointerType === "mouse") this.hovered = null;
      },
    };
  }
}

export const pointing = new Pointing();
