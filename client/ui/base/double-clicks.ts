let first: { readonly control?: Element | null; readonly label?: string | null } = {};

/**
 * Drops the second click of a double click if the first changed what is under the pointer: another screen, another
 * button, or a button that now does the opposite. A purchase button is exempt, although its price changes with each
 * click.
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
