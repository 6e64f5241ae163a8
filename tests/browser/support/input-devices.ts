import type { Page } from "playwright-core";
import { DEFAULT_BINDINGS, type Button } from "../../../client/input/bindings.ts";
import { sleepUntil, wallMs } from "./clock.ts";

/** A simulated input device. Like real hardware, it stamps each change with the wall time at which it happened. */
export interface InputDevice {
  set(button: Button, isDown: boolean, atMs: number): Promise<unknown>;
}

/** Presses and lets go at a wall time, waiting for it if it is still to come. */
export async function tap(input: InputDevice, button: Button, atMs = wallMs()): Promise<void> {
  await sleepUntil(atMs);
  await Promise.all([input.set(button, true, atMs), input.set(button, false, atMs + 1)]);
}

/** WebDriver BiDi cannot stamp an event, so each counts from when it arrives. They are sent one at a time, in order. */
function unstampedKeyboardOf(page: Page): InputDevice {
  let sent: Promise<unknown> = Promise.resolve();
  return {
    set(button, isDown) {
      const [code = ""] = DEFAULT_BINDINGS.keyboard[button];
      return (sent = sent.then(() => page.keyboard[isDown ? "down" : "up"](code)));
    },
  };
}

/** Trusted key events for the default keys. `typed` gives the character that a physical key makes. */
export async function keyboardOf(
  page: Page,
  typed = (code: string) => code.slice(-1).toLowerCase(),
): Promise<InputDevice> {
  if (page.context().browser()?.browserType().name() === "firefox") return unstampedKeyboardOf(page);
  const browser = await page.context().newCDPSession(page);
  return {
    set(button, isDown, atMs) {
      const [code = ""] = DEFAULT_BINDINGS.keyboard[button];
      const key = code === "Space" ? " " : typed(code);
      return browser.send("Input.dispatchKeyEvent", {
        type: isDown ? "keyDown" : "keyUp",
        code,
        key,
        timestamp: atMs / 1000,
      });
    },
  };
}

/** Trusted touch events: a thumb on the stick, and a finger for each button on the screen. */
export async function touchScreenOf(page: Page): Promise<InputDevice> {
  const browser = await page.context().newCDPSession(page);
  const centreOf = async (selector: string): Promise<{ x: number; y: number }> => {
    const box = await page.locator(selector).boundingBox();
    if (!box) throw new Error(`${selector} is not on the screen`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const stick = { id: 0, ...(await centreOf(".touch-stick")) };
  const places = new Map<string, typeof stick>([
    ["left", { ...stick, x: stick.x - 40 }],
    ["right", { ...stick, x: stick.x + 40 }],
  ]);
  for (const button of ["strike", "shoot", "slam", "dash", "anchor", "jump"]) {
    places.set(button, { id: places.size, ...(await centreOf(`[data-button="${button}"]`)) });
  }
  const down = new Set<typeof stick>();
  return {
    async set(button, isDown, atMs) {
      const place = places.get(button);
      if (!place) throw new Error(`There is no touch control for ${button}`);
      const send = (type: "touchStart" | "touchMove" | "touchEnd", touchPoints: (typeof stick)[]): Promise<unknown> =>
        browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: atMs / 1000 });
      if (!isDown) return down.delete(place) && send("touchEnd", [place]);
      const others = [...down];
      down.add(place);
      if (place.id !== stick.id) return send("touchStart", [...down]);
      return Promise.all([send("touchStart", [...others, stick]), send("touchMove", [...down])]);
    },
  };
}
