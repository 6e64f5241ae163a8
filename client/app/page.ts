import { signal } from "@preact/signals";

export function elementById(id: "stage" | "screens"): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}`);
  return element;
}

/** False while the tab is hidden. */
export const isTabVisible = signal(!document.hidden);

document.addEventListener("visibilitychange", () => (isTabVisible.value = !document.hidden));
