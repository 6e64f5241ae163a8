import { batch, signal } from "@preact/signals";
import { pathPrefix } from "../address.ts";
import { parseRoute, pathOf, sameRoute, type Route } from "./routes.ts";

const MENUS = [
  "offer",
  "saves",
  "loadout",
  "options",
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

/** `history.back()` is asynchronous, and a second call before it completes could leave the site. */
let isGoingBack = false;

function readLocation(): void {
  isGoingBack = false;
  const next = currentRoute();
  batch(() => {
    if (!sameRoute(next, route.peek())) route.value = next;
    menu.value = storedMenu();
  });
}

let mayLeave: () => boolean = () => true;

/** Sets the function that decides whether Back or Forward may go to another address. */
export function setNavigationGuard(guard: typeof mayLeave): void {
  mayLeave = guard;
}

addEventListener("popstate", () => {
  const [from, to] = [route.peek(), currentRoute()];
  if (!sameRoute(from, to) && !mayLeave()) history.pushState(null, "", pathPrefix() + pathOf(from));
  readLocation();
});

/** Leaving a room replaces its entry, so that Back does not lead to a room that has closed. */
export function navigate(to: Route): void {
  const from = route.peek().page;
  const isKept = from === "title" || (from === "map" && "code" in to);
  const replace = !isKept || menu.peek() === "offer" || menu.peek() === "saves";
  history[replace ? "replaceState" : "pushState"](null, "", pathPrefix() + pathOf(to));
  readLocation();
}

/** The `history.state` of an entry that was pushed on top of another of the game's entries. */
const OVER = "over";

/** Opens a page from which Back returns to the screen on show. */
export function navigateOver(to: Route): void {
  const isOver = route.peek().page !== to.page || history.state === OVER;
  history[route.peek().page === to.page ? "replaceState" : "pushState"](
    isOver ? OVER : null,
    "",
    pathPrefix() + pathOf(to),
  );
  readLocation();
}

/** Returns to the screen that this page was opened from, or to the title if it was opened directly. */
export function leavePage(): void {
  if (history.state === OVER) closeMenu();
  else navigate({ page: "title" });
}

export function openMenu(name: Menu): void {
  history.pushState(name, "");
  readLocation();
}

export function closeMenu(): void {
  if (!isGoingBack) history.back();
  isGoingBack = true;
}
