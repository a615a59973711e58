import { type MessageKey, t } from "../../shared/messages";

export type Article = [heading: string, text: string];

/** Each text is the message `prefix.key`, and its heading is `prefix.key.title`. */
export function articlesUnder(prefix: string, keys: string[]): Article[] {
  const message = (key: string) => t(`${prefix}.${key}` as MessageKey);
  return keys.map((key) => [message(`${key}.title`), message(key)]);
}
