import { t } from "../shared/messages";
import type { Line } from "./types";

export function tellLine({ name, text, note }: Line): string {
  return t(note ? `chat.${note}` : "chat.said", { name, text });
}
