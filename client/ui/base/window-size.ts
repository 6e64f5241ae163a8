// A style sheet hides nothing, so what a window has no room for is left out of the markup.
import { signal, type ReadonlySignal } from "@preact/signals";

function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

/** Whether the window has room for the title's story, and for the names of the map's stops. */
export const isLargeWindow = matching("(width >= 62rem) and (height >= 33rem)");

/** Whether it is a phone's, on its side and under the browser's own bars. */
export const isLowWindow = matching("(height < 22rem)");
