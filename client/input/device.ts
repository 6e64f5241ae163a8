import { signal } from "@preact/signals";

/** `mouse` is a keyboard with a hand on the mouse. */
export type Device = "keyboard" | "mouse" | "gamepad" | "touch";

/** The device last used, whose buttons the prompts name. */
export const device = signal<Device>("keyboard");

/** Whether keys sent to this element are the player writing. */
export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && !["range", "checkbox", "radio", "button"].includes(target.type));

/** Whether a click on this element is meant for it. */
export const isWidget = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest("a, button, input, select, dialog") !== null;

/** Follows the player from one device to another, on every screen. Only play tells `keyboard` from `mouse`. */
export function watchDevice(): void {
  const useKeyboard = (): void => {
    if (device.value !== "mouse") device.value = "keyboard";
  };
  if (window.matchMedia("(pointer: coarse)").matches) device.value = "touch";
  window.addEventListener(
    "keydown",
    (event) => {
      // A phone's on-screen keyboard and a pad's Back button send keys too.
      if (event.isTrusted && !isTextField(event.target)) useKeyboard();
    },
    { capture: true },
  );
  window.addEventListener(
    "pointerdown",
    (event) => {
      if (event.pointerType === "mouse") useKeyboard();
      else device.value = "touch";
    },
    { capture: true },
  );
}
