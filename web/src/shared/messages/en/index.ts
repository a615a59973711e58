import { common } from "./common";
import { solitaire } from "./solitaire";

/** Every string that the page shows or speaks. */
export const en = { ...common, ...solitaire };
