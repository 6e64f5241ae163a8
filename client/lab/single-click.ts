/**
 * Makes a double click on a button one press. The second would start a second job, open a second tab, or land on
 * whichever button the first had moved under the pointer.
 */
export function ignoreSecondClicks(page: Document): void {
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2 || !(event.target as Element).closest("button")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  page.addEventListener("click", ignore, { capture: true });
}
