import { buttonOf, rebind, type KeyBindings, type Button } from "./bindings.ts";

const SHIFTS = ["ShiftLeft", "ShiftRight"];
const RIGHT_BUTTON = "Mouse2";
/** Keys that a hand on W, A, S and D can reach, the best first. */
const SPARE_KEYS = ["KeyC", "KeyV", "KeyF", "KeyR", "KeyX", "KeyZ", "KeyG", "KeyT", "KeyB"];

/** Firefox opens its own menu on Shift with the right button, and sends the page no event by which to refuse. */
export const shiftClickOpensMenu = (): boolean => /\bGecko\/\d/.test(navigator.userAgent);

export interface ShiftClash {
  /** The button that is on Shift. */
  readonly button: Button;
  /** A free key for it, and the bindings with it moved there. */
  readonly code: string;
  readonly moved: KeyBindings;
}

/** Undefined unless a Shift and the right button are both in use. */
export function shiftClashIn(bindings: KeyBindings): ShiftClash | undefined {
  const shift = SHIFTS.find((code) => buttonOf(bindings, code)) ?? "";
  const button = buttonOf(bindings, shift);
  const code = SPARE_KEYS.find((key) => !buttonOf(bindings, key));
  if (!button || !code || !buttonOf(bindings, RIGHT_BUTTON)) return undefined;
  const change = rebind(bindings, button, bindings.keyboard[button].indexOf(shift), code);
  return change.result === "bound" ? { button, code, moved: change.bindings } : undefined;
}
