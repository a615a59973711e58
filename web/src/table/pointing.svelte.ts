import type { TileCode } from "../tiles/codes";

/** The face under the pointer or, failing that, the one selected. Its visible copies are marked. */
class Pointing {
  hovered = $state<TileCode | null>(null);
  selected = $state<TileCode | null>(null);
  #underMouse: HTMLElement | null = null;

  isAt(code: TileCode | null): boolean {
    return code !== null && code === (this.hovered ?? this.selected);
  }

  /** Takes the mark off, unless the mouse is still on such a tile. One that goes gives no sign. */
  refresh(): void {
    const tile = this.#underMouse;
    if (!tile?.isConnected || tile.dataset.code !== this.hovered) this.hovered = null;
  }

  /** A finger's mark lasts until `refresh`. */
  enter(code: TileCode | null, event: PointerEvent & { currentTarget: HTMLElement }): void {
    this.hovered = code;
    this.#underMouse = event.pointerType === "mouse" ? event.currentTarget : null;
  }

  leave(event: PointerEvent): void {
    if (event.pointerType === "mouse") this.hovered = null;
  }
}

export const pointing = new Pointing();
