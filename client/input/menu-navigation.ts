import type { Point } from "../../shared/protocol/space.ts";
import { isTextField, watchDevice } from "./device.ts";
import { claimGamepads } from "./gamepads.ts";
import { watchLegends } from "./key-names.ts";
import type { PadEvent } from "./pad-reader.ts";
import { nextBox } from "./spatial-focus.ts";

const UP = { x: 0, y: -1 };
const DOWN = { x: 0, y: 1 };
const LEFT = { x: -1, y: 0 };
const RIGHT = { x: 1, y: 0 };
const ARROW_KEYS: Readonly<Record<string, Point>> = {
  ArrowUp: UP,
  ArrowDown: DOWN,
  ArrowLeft: LEFT,
  ArrowRight: RIGHT,
};
const D_PAD: Readonly<Record<string, Point>> = { Pad12: UP, Pad13: DOWN, Pad14: LEFT, Pad15: RIGHT };
const CONFIRM = "Pad0";
const BACK = ["Pad1", "Pad9"];

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;
const SCROLL_PX = 120;
const FOCUSABLE = "a[href], button:enabled, input:enabled, summary, [tabindex='0']";

const isShown = (element: Element): boolean => element.getClientRects().length > 0 && !element.closest("[inert]");

/** The controls of the topmost visible `[data-menu]`. */
function focusableControls(): HTMLElement[] {
  const menu = [...document.querySelectorAll("[data-menu]")].findLast(isShown);
  return [...(menu?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])].filter(isShown);
}

/** Scrolls the nearest scrollable ancestor, to reach text that has no controls. Returns false at its end. */
function scrollAround(element: Element | null, heading: Point): boolean {
  if (!element || heading.y === 0) return false;
  const before = element.scrollTop;
  if (/auto|scroll/.test(getComputedStyle(element).overflowY)) element.scrollTop += heading.y * SCROLL_PX;
  return element.scrollTop !== before || scrollAround(element.parentElement, heading);
}

/** Returns whether there was a menu to move in. */
function move(heading: Point): boolean {
  const all = focusableControls();
  const current = all.find((choice) => choice === document.activeElement);
  if (!current) {
    (all.find((choice) => "first" in choice.dataset) ?? all[0])?.focus();
  } else if (current instanceof HTMLInputElement && current.type === "range" && heading.x !== 0) {
    current.stepUp(heading.x);
    current.dispatchEvent(new Event("input", { bubbles: true }));
  } else {
    const boxes = all.map((choice) => choice.getBoundingClientRect());
    const next = nextBox(current.getBoundingClientRect(), boxes, heading);
    if (next === undefined) scrollAround(current, heading);
    else all[next]?.focus();
  }
  return all.length > 0;
}

function keyDown(event: KeyboardEvent): void {
  const heading = ARROW_KEYS[event.key];
  if (!heading || event.defaultPrevented || event.altKey || event.metaKey || event.isComposing) return;
  if (isTextField(event.target) && heading.x !== 0) return;
  if (move(heading)) event.preventDefault();
}

function stickHeading({ x, y }: Point): Point | undefined {
  if (Math.hypot(x, y) < 0.6) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? LEFT : RIGHT;
  return y < 0 ? UP : DOWN;
}

let held: Point | undefined;
let repeat: number | undefined;

function hold(heading: Point | undefined): void {
  if (heading === held) return;
  held = heading;
  window.clearTimeout(repeat);
  if (!heading) return;
  const step = (waitMs: number): void => {
    if (move(heading)) repeat = window.setTimeout(step, waitMs, REPEAT_MS);
  };
  step(FIRST_REPEAT_MS);
}

function padDown(code: string): void {
  // This press may open a screen that claims the pads, and the release of a held direction would then never arrive.
  hold(D_PAD[code]);
  const focused = document.activeElement ?? document.body;
  if (BACK.includes(code)) {
    focused.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", code: "Escape", bubbles: true }));
  } else if (code === CONFIRM) {
    const chosen = focusableControls().find((choice) => choice === focused);
    if (chosen) chosen.click();
    else move(DOWN);
  }
}

function padChanged(event: PadEvent): void {
  if (event.type === "down") padDown(event.code);
  else if (event.type === "move") hold(stickHeading(event.to));
  else if (event.type === "up" && D_PAD[event.code] === held) hold(undefined);
}

/** Makes every menu work by arrow keys and by gamepad, and starts to follow the device in use. Call it once. */
export function navigateMenus(): void {
  watchDevice();
  watchLegends();
  window.addEventListener("keydown", keyDown);
  window.addEventListener("blur", () => hold(undefined));
  claimGamepads(padChanged);
}
