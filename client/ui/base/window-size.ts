// A style sheet hides nothing, so what a window has no room for is left out of the markup.
import { computed, signal } from "@preact/signals";

function sizeInRem(): { readonly width: number; readonly height: number } {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return { width: innerWidth / rem, height: innerHeight / rem };
}

const size = signal(sizeInRem());

// This is resized with the window, and with the browser's font size, for which there is no event.
const gauge = document.body.appendChild(document.createElement("div"));
gauge.style.cssText = "position: fixed; inset: 1rem; visibility: hidden";
new ResizeObserver(() => (size.value = sizeInRem())).observe(gauge);

/** Whether the window has room for the title's story, and for the names of the map's stops. */
export const isLargeWindow = computed(() => size.value.width >= 62 && size.value.height >= 33);

/** Whether it is as low as a phone's is on its side, under the browser's own bars. */
export const isLowWindow = computed(() => size.value.height < 24);
