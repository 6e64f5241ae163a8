let first: { readonly control?: Element | null; readonly label?: string | null } = {};

/**
 * Drops the second half of a double click when the first has changed what is under the pointer: another screen, another
 * button, or a button that now does the opposite. A purchase's price changes with each one, and it can be clicked again at once.
 */
export function dropStrayDoubleClicks(event: MouseEvent): void {
  const control = event.target instanceof Element ? event.target.closest("button, a") : null;
  const label = control?.matches(".purchase") ? "" : control?.textContent;
  if (event.detail <= 1) first = { control, label };
  else if (control && (control !== first.control || label !== first.label)) {
    event.preventDefault();
    event.stopPropagation();
  }
}
