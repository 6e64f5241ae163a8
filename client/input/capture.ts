import { claimGamepads } from "./gamepads.ts";

/**
 * Sends every key and pad press to `listener` in place of the menus, with its local time. Tab, the function keys and
 * shortcuts are left to the browser. Returns a function that ends the capture.
 */
export function captureButtons(listener: (code: string, localMs: number) => void): () => void {
  const keyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+)$/.test(event.code)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) listener(event.code, event.timeStamp);
  };
  window.addEventListener("keydown", keyDown, { capture: true });
  const releasePads = claimGamepads((event) => {
    if (event.type === "down") listener(event.code, event.localMs);
  });
  return () => {
    window.removeEventListener("keydown", keyDown, { capture: true });
    releasePads();
  };
}
