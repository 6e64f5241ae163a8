import { signal } from "@preact/signals";
import { pathPrefix } from "../address.ts";
import { page } from "../net/api.ts";
import { readStored, writeStored } from "../settings/storage.ts";
import { route } from "./navigation.ts";
import { pathOf, type Route } from "./routes.ts";

/** Holds the builds for which this tab has reloaded since it last met its own. */
const KEY = "anchor.reloadedFor";

/** The server's build, if it has been upgraded since this page was loaded. */
export const newerBuild = signal<string>();

export function watchForUpdates(): void {
  page.build = document.querySelector<HTMLMetaElement>('meta[name="anchor-build"]')?.content;
  page.onOutdated = (build) => (newerBuild.value = build);
}

function reloadedFor(): unknown[] {
  const stored = readStored("sessionStorage", KEY);
  return Array.isArray(stored) ? stored : [];
}

/**
 * Loads the page again to get a room's build, and returns whether it does. It tries once for each build, because in a
 * rolling upgrade the page can come from a process of the other one.
 */
export function reloadFor(build: string, room: Route): boolean {
  if (reloadedFor().includes(build)) return false;
  writeStored("sessionStorage", KEY, [...reloadedFor(), build]);
  // Without storage, a reload would lose the seat and could go on for ever.
  if (!reloadedFor().includes(build)) return false;
  if (["title", "map"].includes(route.peek().page)) location.assign(pathPrefix() + pathOf(room));
  else location.reload();
  return true;
}

/** Whether this page goes on into a room of this build, whose wire may differ from its own. If not, it is reloading. */
export function acceptsBuild(build: string, room: Route | undefined): boolean {
  if (build === page.build) writeStored("sessionStorage", KEY, []);
  return !page.build || build === page.build || !room || !reloadFor(build, room);
}
