import type { HeroInput, InputSource } from "../../shared/protocol/input.ts";
import type { Point, WorldView } from "../../shared/protocol/view.ts";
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
  /** Mouse buttons are play when pressed on this element, and not on a link or a button inside it. */
  readonly target: HTMLElement;
  readonly songMs: (localMs: number) => number | undefined;
  /** From the player's hero toward a place on the page. */
  readonly aimAt: (clientX: number, clientY: number) => Point | undefined;
  /** For Escape, and for a pad that is pulled out. The button bound to Pause is `watchPauseButton`'s. */
  readonly onPause: () => void;
}

/** The player's keyboard, mouse, gamepads and fingers, as one pilot. It listens only while it is enabled. */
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

  /** The way in for the touch controls. `localMs` is the event's own `timeStamp`. */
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
    // The touch controls leave the screen for another device, perhaps from under a finger.
    let wasTouch = false;
    const stopWatching = device.subscribe((used) => {
      if (wasTouch) this.queue.clear();
      wasTouch = used === "touch";
    });
    listening.signal.addEventListener("abort", stopWatching);
    // The page hears no key go up once it has lost focus.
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
    // A repeat is no press, but it is the only news of a direction held since before the run began or resumed.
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

  /** Not `pointerdown`, which is silent about a second button pressed while the first is held. */
  private mouseDown(event: MouseEvent): void {
    // A tap is followed by mouse events made up for old pages.
    if (device.value === "touch" || !this.isOnStage(event)) return;
    device.value = "mouse";
    this.pointer.use(event.clientX, event.clientY, event.timeStamp);
    // The browser's menu will take the news of whatever is let go while it is open.
    if (event.button === 2 && event.shiftKey && shiftClickOpensMenu()) return this.queue.clear();
    // The middle button would start to scroll. The main one must still give the page focus.
    if (event.button > 0) event.preventDefault();
    this.down(mouseCode(event.button), event.timeStamp);
  }

  private mouseUp(event: MouseEvent): void {
    const source = mouseCode(event.button);
    // A side button would leave the page.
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
