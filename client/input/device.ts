import { signal } from "@preact/signals";

/** `mouse` means a keyboard used together with a mouse. */
export type Device = "keyboard" | "mouse" | "gamepad" | "touch";

/** The device last used, whose buttons the prompts name. */
export const device = signal<Device>("keyboard");

/** Whether this element takes typed text. */
export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && !["range", "checkbox", "radio", "button"].includes(target.type));

/** Whether this element is part of a control that handles its own clicks. */
export const isWidget = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest("a, button, input, select, dialog") !== null;

/** Tracks the device in use, on every screen. Only input during a run tells `keyboard` from `mouse`. */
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
