import type { Page } from "playwright-core";
import { DEFAULT_BINDINGS, type Button } from "../../../client/input/bindings.ts";
import { wallMs } from "./clock.ts";
import type { InputDevice } from "./input-devices.ts";

/**
 * Chromium cannot be sent a pad's input, so this stands in for the Gamepad API. Each state is shown to at least one
 * poll, as a real press is: it lasts many polls.
 */
const DRIVER = `{
  const states = (window.padStates = []);
  let current = null;
  navigator.getGamepads = () => {
    if (states.length > 0) current = states.shift();
    return [null, current && { ...current, id: "Test pad", index: 1, timestamp: current.atMs - performance.timeOrigin }];
  };
}`;

export class Gamepad implements InputDevice {
  private readonly buttons = Array.from({ length: 17 }, () => ({ value: 0 }));

  /** A wheel or a joystick has no `mapping`, and its axes may rest anywhere. */
  constructor(
    private readonly page: Page,
    private readonly axes = [0, 0, 0, 0],
    private readonly mapping = "standard",
  ) {}

  async plugIn(): Promise<void> {
    await this.page.evaluate(DRIVER);
    await this.report(wallMs());
    await this.page.evaluate(`dispatchEvent(new Event("gamepadconnected"))`);
  }

  async pullOut(): Promise<void> {
    await this.page.evaluate(`padStates.push(null), dispatchEvent(new Event("gamepaddisconnected"))`);
  }

  set(button: Button, isDown: boolean, atMs: number): Promise<unknown> {
    const value = Number(isDown);
    if (button === "left" || button === "right") this.axes[0] = button === "left" ? -value : value;
    else this.buttons[Number(DEFAULT_BINDINGS.gamepad[button][0]?.slice("Pad".length))] = { value };
    return this.report(atMs);
  }

  /** Tilts the right stick sideways, from -1 to 1. */
  aim(x: number): Promise<unknown> {
    this.axes[2] = x;
    return this.report(wallMs());
  }

  /** Presses a button, by its number in the standard mapping, and waits until the page has seen it go up again. */
  async press(index: number): Promise<void> {
    // Both go in one message. Were the release held up, a menu would repeat the press.
    const states = [1, 0].map((value) => {
      this.buttons[index] = { value };
      return this.stateAt(wallMs());
    });
    await this.page.evaluate(`padStates.push(${states.join()})`);
    await this.page.waitForFunction(() => (Reflect.get(window, "padStates") as unknown[]).length === 0);
  }

  private report(atMs: number): Promise<unknown> {
    return this.page.evaluate(`padStates.push(${this.stateAt(atMs)})`);
  }

  private stateAt(atMs: number): string {
    const { axes, buttons, mapping } = this;
    return JSON.stringify({ axes, buttons, mapping, atMs });
  }
}
