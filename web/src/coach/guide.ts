import { getContext, setContext } from "svelte";
import type { TablePlay } from "../playing/play.svelte";

/** A page that follows the game on its table. There the coach always speaks. */
export type Guide = (play: TablePlay) => void;

const KEY = Symbol();

export const setGuide = (guide: Guide) => setContext(KEY, guide);
export const getGuide = () => getContext<Guide | undefined>(KEY);
