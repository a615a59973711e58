/**
 * Keeps a tap or a key that was meant for one thing from landing on another, anywhere on the page.
 *
 * A control needs nothing of its own. Three attributes say what cannot be seen from here:
 * `data-sudden` is on what appears unasked, and changes with each new question that it puts;
 * `data-quick` is on a board whose tiles are meant to be taken as they come to light;
 * `data-apart` is on a part of the screen whose changes cannot reach any other part.
 */

const DOUBLE_TAP_MS = 500;
const SETTLE_MS = 300;
const CONTROLS = "a, button, input, label, select, summary, textarea, dialog, [tabindex]";

interface Aim {
  control: Element | null | undefined;
  words: string | undefined;
  quick: boolean;
}

// A count on a key changes with every tap, and it is still the same key.
function aimAt(target: EventTarget | null): Aim {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  const named = control?.matches("a, button");
  const words = named ? control?.textContent?.replace(/[\d\s]/g, "") : undefined;
  return { control, words, quick: !!control?.closest("[data-quick]") };
}

function isSame(first: Aim | undefined, second: Aim): boolean {
  return first?.control === second.control && first?.words === second.words;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Lies over the place of the last tap, once what was tapped is no longer there. */
const shield = document.createElement("div");
shield.style.cssText =
  "position: fixed; z-index: 100; width: 48px; height: 48px; margin: -24px; pointer-events: auto";
for (const type of ["pointerdown", "mousedown", "click"]) shield.addEventListener(type, swallow);

let tapped: Aim | undefined;
let spot: { x: number; y: number; part: Element | null } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function onclick(event: MouseEvent): void {
  // A key's click has no `detail`.
  if (!event.detail || event.target === shield) return;
  const before = tapped;
  const aim = aimAt(event.target);
  tapped = aim.quick ? aim : aimAt(document.elementFromPoint(event.clientX, event.clientY));
  // The system knows how slow its user's double click is. A touch screen counts neighbours as one.
  const doubled = event.detail > 1 && (event as PointerEvent).pointerType === "mouse";
  if (doubled && !isSame(before, tapped) && !tapped.quick) swallow(event);
  lowerShield();
  if (!tapped.control) return;
  spot = { x: event.clientX, y: event.clientY, part: tapped.control.closest("[data-apart]") };
  timer = setTimeout(lowerShield, DOUBLE_TAP_MS);
}

/** Finding what lies under a point is slow, so it is done only after a change that could matter. */
function mayCover({ target, addedNodes, attributeName }: MutationRecord): boolean {
  const element = target instanceof Element ? target : target.parentElement;
  const part = element?.closest("[data-apart], .unseen");
  if (part && part !== spot?.part) return false;
  if (!tapped?.quick) return true;
  const appeared = attributeName === "open" || [...addedNodes].some((it) => it instanceof Element);
  return appeared && !element?.closest("[data-quick]");
}

function raiseShield(changes: MutationRecord[]): void {
  if (!spot || !changes.some(mayCover)) return;
  // Nothing outside an open dialog can lie over it.
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (shield.parentNode === host) return;
  // A control that has gone needs no search, unless a board may have come to light.
  const gone = !tapped?.control?.isConnected || tapped.control.closest("[inert]");
  if (!gone || document.querySelector("[data-quick]")) {
    const now = aimAt(document.elementFromPoint(spot.x, spot.y));
    if (isSame(tapped, now) || now.quick) return;
  }
  Object.assign(shield.style, { left: `${spot.x}px`, top: `${spot.y}px` });
  host.append(shield);
}

function lowerShield(): void {
  clearTimeout(timer);
  shield.remove();
  spot = undefined;
}

const settled = new WeakMap<HTMLElement, { question?: string; timer: typeof timer }>();

/** A finger that is already on its way down must not answer something new. */
function settle(element: HTMLElement): void {
  const [before, question] = [settled.get(element), element.dataset.sudden];
  if (before && before.question === question) return;
  clearTimeout(before?.timer);
  element.style.pointerEvents = "none";
  const timer = setTimeout(() => element.style.removeProperty("pointer-events"), SETTLE_MS);
  settled.set(element, { question, timer });
}

let pressed: Aim | undefined;

function onkeydown(event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== " ") return;
  const aim = aimAt(event.target);
  if (!event.repeat) pressed = aim;
  // Held down, a key goes on with a stepper, but would choose a tile and discard it in one press.
  const strays = event.repeat && (!isSame(pressed, aim) || aim.control?.matches("[aria-pressed]"));
  const early = aim.control?.closest<HTMLElement>("[data-sudden]")?.style.pointerEvents;
  if (strays || early) swallow(event);
}

export function guardAgainstStrayTaps(): void {
  addEventListener("click", onclick, { capture: true });
  addEventListener("keydown", onkeydown, { capture: true });
  const watcher = new MutationObserver((changes) => {
    document.querySelectorAll<HTMLElement>("[data-sudden]").forEach(settle);
    raiseShield(changes);
    watcher.takeRecords();
  });
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  watcher.observe(document.body, everything);
}
