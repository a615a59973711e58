/** Rules in a link: a preset's id, or the changes from one as JSON. */

import { changesIn, type Rules, same } from "../rules/documents";
import { checkRules, type Shelf } from "../rules/shelf.svelte";

export const LINKED = "linked";

export function rulesForLink(id: string, rules: Rules, shelf: Shelf): string {
  return id in shelf.presets ? id : JSON.stringify(changesIn(rules, shelf.presets[rules.based_on]));
}

/** With their id on the shelf, or else `LINKED`. Throws a `RangeError` if they are not rules. */
export async function rulesFromLink(text: string, shelf: Shelf): Promise<[string, Rules]> {
  const rules = shelf.find(text) ?? (await checkRules(parsed(text))).rules;
  return shelf.all.find(([, each]) => same(each, rules)) ?? [LINKED, rules];
}

function parsed(text: string): Partial<Rules> {
  try {
    return JSON.parse(text);
  } catch {
    throw new RangeError(text);
  }
}
