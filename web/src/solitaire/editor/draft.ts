import { t } from "../../shared/messages";
import { recall, remember } from "../../shared/storage";
import type { Drawing as Sent } from "../gallery/routes";
import type { Cover, Layout } from "../types";
import { type Drawing, drawingOf, MAX_TILES } from "./drawing";

const KEY = "layout-draft.v1";

/** The layout being made. It stays in the browser, since it need not be a valid one. */
export interface Draft extends Drawing {
  name: string;
  author: string;
  faces: Layout["faces"];
  /** Tells this draft's steps in the history from those of the one before it. */
  origin: number;
  /** The layout in the gallery that saving replaces, if any. */
  kept: string;
  /** The draft's own ref, if the server has been asked for it since the last change. */
  ref: string;
  /** Whether it would be a loss to replace the draft. */
  changed: boolean;
}

export function blank(): Draft {
  const upright = innerHeight > innerWidth;
  const [wide, tall] = !upright ? [16, 8] : innerWidth <= 640 ? [8, 8] : [12, 10];
  const words = { name: t("editor.untitled"), author: "", origin: Math.random() };
  return { places: [], wide, tall, ...words, faces: [], kept: "", ref: "", changed: false };
}

export function draftOf({ layout, place }: Cover): Draft {
  const { name, author, faces, ref } = layout;
  const kept = place === "own" ? ref : "";
  return {
    ...drawingOf(layout, blank().wide),
    name,
    author,
    faces,
    kept,
    ref,
    changed: false,
    origin: Math.random(),
  };
}

export function asSent({ name, author, faces, places }: Draft): Sent {
  return { name, author, faces, positions: places };
}

export function recallDraft(): Draft {
  const usual = blank();
  const draft: Draft = { ...usual, ...(recall(KEY) as object) };
  const isPlace = (place: unknown) =>
    Array.isArray(place) && place.length === 3 && place.every(Number.isInteger);
  const sound =
    Object.entries(usual).every(
      ([key, value]) => typeof draft[key as keyof Draft] === typeof value,
    ) &&
    Array.isArray(draft.places) &&
    draft.places.length <= MAX_TILES &&
    draft.places.every(isPlace) &&
    Math.min(draft.wide, draft.tall) >= 1;
  return sound ? draft : usual;
}

export function rememberDraft(draft: Draft): void {
  remember(KEY, draft);
}
