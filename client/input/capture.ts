import { claimGamepads } from "./gamepads.ts";

/**
 * Takes every key and pad button away from the menus and gives it to `listener`, with the local time of the press.
 * Tab, the function keys and shortcuts stay the browser's. Returns the way to stop.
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
