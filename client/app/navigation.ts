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

/** Lets the page refuse a step of the browser's history that would take it to another address. */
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
  const replace = route.peek().page !== "title" || menu.peek() === "offer";
  history[replace ? "replaceState" : "pushState"](null, "", pathPrefix() + pathOf(to));
  readLocation();
}

/** Marks an entry of the history as lying over another of this game's. */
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

/** To the screen that the page was opened over, or else to the title. */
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
