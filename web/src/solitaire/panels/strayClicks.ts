/**
 * For choices that appear under the pointer, or take the focus, as a move is made. The second half
 * of a double click on that tile, or an Enter still held down, must not restart the game.
 */
export function ignoreStrayClicks(choices: HTMLElement): void {
  let clickedHere = false;
  choices.addEventListener(
    "click",
    (event) => {
      clickedHere ||= event.detail < 2;
      if (!clickedHere) event.stopPropagation();
    },
    { capture: true },
  );
  choices.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
