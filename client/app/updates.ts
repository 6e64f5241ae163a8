import { signal } from "@preact/signals";
import { page } from "../net/api.ts";

/** The server has been upgraded since this page was loaded. */
export const isOutdated = signal(false);

export function watchForUpdates(): void {
  page.build = document.querySelector<HTMLMetaElement>('meta[name="anchor-build"]')?.content;
  page.onOutdated = () => (isOutdated.value = true);
}
