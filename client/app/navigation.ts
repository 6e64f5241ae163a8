import { batch, signal } from "@preact/signals";
import { pathPrefix } from "../address.ts";
import { parseRoute, pathOf, sameRoute, type Route } from "./routes.ts";

const MENUS = [
  "offer",
  "coop",
  "watch",
  "leaderboard",
  "codex",
  "settings",
  "calibration",
  "credits",
  "myData",
] as const;
/** A screen that opens over the current page. Each is an entry of the browser's history, so Back closes it. */
export type Menu = (typeof MENUS)[number];

const currentRoute = (): Route => parseRoute(location.pathname.slice(pathPrefix().length) || "/");
const storedMenu = (): Menu | undefined => MENUS.find((name) => name === history.state);

export const route = signal(currentRoute());
export const menu = signal(storedMenu());

/** A step back takes a moment, and a second one asked for meanwhile could leave the game. */
let isSteppingBack = false;

function readLocation(): void {
  isSteppingBack = false;
  const next = currentRoute();
  batch(() => {
    if (!sameRoute(next, route.peek())) route.value = next;
    menu.value = storedMenu();
  });
}

addEventListener("popstate", readLocation);

/** Leaving a room replaces its entry, so that Back does not lead to a room that has closed. */
export function navigate(to: Route): void {
  const replace = route.peek().page !== "title" || menu.peek() === "offer";
  history[replace ? "replaceState" : "pushState"](null, "", pathPrefix() + pathOf(to));
  readLocation();
}

export function openMenu(name: Menu): void {
  history.pushState(name, "");
  readLocation();
}

export function closeMenu(): void {
  if (!isSteppingBack) history.back();
  isSteppingBack = true;
}
