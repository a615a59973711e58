// Storage can be switched off, full or hand-edited. None of that may stop a game.
const PREFIX = "tilehouse.";

let erased = false;

function attempt<T>(use: () => T, otherwise: T): T {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export function recall(key: string): unknown {
  return attempt(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? "null"), null);
}

/** The fields that were kept, and the usual ones for any that were not. */
export function recallOver<T extends object>(usual: T, key: string): T {
  const kept = recall(key);
  return { ...usual, ...(typeof kept === "object" ? kept : null) };
}

export function remember(key: string, value: unknown): void {
  if (erased) return;
  attempt(() => localStorage.setItem(PREFIX + key, JSON.stringify(value)), undefined);
}

export function forget(key: string): void {
  attempt(() => localStorage.removeItem(PREFIX + key), undefined);
}

export function keysUnder(start: string): string[] {
  return attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

/** Forgets everything, including whatever the page tries to save as it closes. */
export function eraseStorage(): void {
  erased = true;
  keysUnder("").forEach(forget);
}
