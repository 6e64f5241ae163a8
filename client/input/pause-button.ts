import { settings } from "../settings/settings.ts";
import { buttonOf, mouseCode } from "./bindings.ts";
import { device, isTextField, isWidget } from "./device.ts";
import { interceptPadPresses } from "./gamepads.ts";

export interface PauseButtonOptions {
  /** What Pause does on the screen now showing, if anything. */
  readonly action: () => (() => void) | undefined;
  readonly isInMenu: () => boolean;
}

/**
 * A menu needs these codes to confirm with. They still resume the run, because the pause menu opens with Resume
 * focused.
 */
const CONFIRM_CODES = ["Enter", "NumpadEnter", "Space", "Pad0"];

/**
 * Makes whatever is bound to Pause both pause and resume. Call it once, before anything else listens to the same
 * buttons.
 */
export function watchPauseButton({ action, isInMenu }: PauseButtonOptions): void {
  const actionOf = (code: string): (() => void) | undefined =>
    buttonOf(settings.peek().bindings, code) === "pause" && !(isInMenu() && CONFIRM_CODES.includes(code))
      ? action()
      : undefined;
  const take = (event: Event, code: string, isPress: boolean): void => {
    const act = actionOf(code);
    if (!act) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (isPress) act();
  };
  const keyDown = (event: KeyboardEvent): void => {
    if (isTextField(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
    take(event, event.code, !event.repeat);
  };
  const mouse = (event: MouseEvent): void => {
    // The browser follows a tap with emulated mouse events, which must be ignored.
    if (device.peek() === "touch") return;
    if (event.button > 0 || !isWidget(event.target)) take(event, mouseCode(event.button), event.type === "mousedown");
  };
  addEventListener("keydown", keyDown, { capture: true });
  // Unless they are cancelled, `mouseup` can navigate away and `contextmenu` opens the browser's menu.
  for (const type of ["mousedown", "mouseup", "contextmenu"] as const) addEventListener(type, mouse, { capture: true });
  interceptPadPresses((code) => {
    const act = actionOf(code);
    act?.();
    return act !== undefined;
  });
}
