import type { HeroInput, InputSource } from "../../shared/protocol/input.ts";
import type { Point } from "../../shared/protocol/space.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { isLane } from "../../shared/space/terrain.ts";
import { settings } from "../settings/settings.ts";
import { buttonOf, mouseCode } from "./bindings.ts";
import { device, isTextField, isWidget } from "./device.ts";
import { claimGamepads, padSticks, pollGamepads } from "./gamepads.ts";
import { InputQueue, type InputChange } from "./input-queue.ts";
import type { PadEvent } from "./pad-reader.ts";
import { PointerAim } from "./pointer-aim.ts";
import { shiftClickOpensMenu } from "./shift-click.ts";
import { CENTRE } from "./stick.ts";

export interface ControlsOptions {
  /** A mouse button counts as game input when it is pressed on this element, unless on a link or a button inside it. */
  readonly target: HTMLElement;
  readonly songMs: (localMs: number) => number | undefined;
  /** The direction from the player's hero to a point on the page. */
  readonly aimAt: (clientX: number, clientY: number) => Point | undefined;
  /** Called on Escape and when the pad in use is disconnected. `watchPauseButton` handles the button bound to Pause. */
  readonly onPause: () => void;
}

/** Combines the keyboard, mouse, gamepads and touch controls into one input source. It listens only while enabled. */
export class Controls implements InputSource {
  private readonly queue: InputQueue;
  private readonly pointer = new PointerAim();
  private upJumps = true;
  private listening: AbortController | undefined;

  constructor(private readonly options: ControlsOptions) {
    this.queue = new InputQueue(options.songMs);
  }

  setEnabled(enabled: boolean): void {
    if (enabled === (this.listening !== undefined)) return;
    this.listening?.abort();
    this.listening = enabled ? this.listen() : undefined;
    this.queue.clear();
    this.change(performance.now(), { type: "stick", to: padSticks.move });
  }

  /** Queues a change of input. The touch controls call this directly. `localMs` is the event's own `timeStamp`. */
  change(localMs: number, change: InputChange): void {
    if (this.listening) this.queue.add(localMs, change);
  }

  readInput(view: WorldView, tick: number): HeroInput {
    pollGamepads();
    this.upJumps = isLane(view.terrain);
    return this.queue.take(tick, this.aim(), this.upJumps);
  }

  private aim(): Point {
    if (device.value === "gamepad") return padSticks.aim;
    const { position: place } = this.pointer;
    if (device.value === "touch" || !place) return CENTRE;
    return this.options.aimAt(place.x, place.y) ?? CENTRE;
  }

  private listen(): AbortController {
    const listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
      window.addEventListener(type, listener, { capture: true, signal: listening.signal });
    on("keydown", (event) => this.keyDown(event));
    on("keyup", (event) => this.keyUp(event));
    on("mousedown", (event) => this.mouseDown(event));
    on("mouseup", (event) => this.mouseUp(event));
    on("pointermove", (event) => {
      if (event.pointerType === "mouse") this.pointer.use(event.clientX, event.clientY, event.timeStamp);
    });
    on("contextmenu", (event) => {
      if (this.isOnStage(event)) event.preventDefault();
      else this.queue.clear();
    });
    // The touch controls disappear when another device is used, so a finger that is still down would never be released.
    let wasTouch = false;
    const stopWatching = device.subscribe((used) => {
      if (wasTouch) this.queue.clear();
      wasTouch = used === "touch";
    });
    listening.signal.addEventListener("abort", stopWatching);
    // The page gets no `keyup` after it has lost the focus.
    on("blur", (event) => {
      if (event.target === window) this.queue.clear();
    });
    document.addEventListener("visibilitychange", () => this.queue.clear(), { signal: listening.signal });
    const releasePads = claimGamepads((event) => this.padChanged(event));
    listening.signal.addEventListener("abort", releasePads);
    return listening;
  }

  private down(code: string, localMs: number): void {
    const button = buttonOf(settings.value.bindings, code);
    if (code === "Escape") this.options.onPause();
    else if (button && button !== "pause") this.change(localMs, { type: "down", source: code, button });
  }

  private keyDown(event: KeyboardEvent): void {
    if (isTextField(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
    const button = buttonOf(settings.value.bindings, event.code);
    if (!button && event.code !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    // A key repeat is not a press, but it is the only sign of a direction held since before the run began or resumed.
    const isDirection =
      button === "left" || button === "right" || button === "down" || (button === "up" && !this.upJumps);
    if (event.repeat && !isDirection) return;
    if (button === "strike" || button === "shoot") {
      this.pointer.attackByKey(event.timeStamp);
      device.value = "keyboard";
    }
    this.down(event.code, event.timeStamp);
  }

  private keyUp(event: KeyboardEvent): void {
    // macOS reports no key that goes up while Command is down.
    if (event.key === "Meta") this.queue.clear();
    this.change(event.timeStamp, { type: "up", source: event.code });
  }

  private isOnStage({ target }: MouseEvent): boolean {
    return target instanceof Node && this.options.target.contains(target) && !isWidget(target);
  }

  /**
   * This handles `mousedown` because `pointerdown` does not fire for a second button pressed while the first is held.
   */
  private mouseDown(event: MouseEvent): void {
    // The browser follows a tap with emulated mouse events, which must be ignored.
    if (device.value === "touch" || !this.isOnStage(event)) return;
    device.value = "mouse";
    this.pointer.use(event.clientX, event.clientY, event.timeStamp);
    // The page gets no event for keys that are released while the browser's menu is open.
    if (event.button === 2 && event.shiftKey && shiftClickOpensMenu()) return this.queue.clear();
    // The middle button would start to scroll. The main one must still give the page focus.
    if (event.button > 0) event.preventDefault();
    this.down(mouseCode(event.button), event.timeStamp);
  }

  private mouseUp(event: MouseEvent): void {
    const source = mouseCode(event.button);
    // A mouse's side button would otherwise navigate away from the page.
    if (buttonOf(settings.value.bindings, source) && this.isOnStage(event)) event.preventDefault();
    this.change(event.timeStamp, { type: "up", source });
  }

  private padChanged(event: PadEvent): void {
    if (event.type === "move") this.change(event.localMs, { type: "stick", to: event.to });
    else if (event.type === "up") this.change(event.localMs, { type: "up", source: event.code });
    else if (event.type === "down") this.down(event.code, event.localMs);
    else if (device.value === "gamepad") this.options.onPause();
  }
}
