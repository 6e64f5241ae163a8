import { device } from "./device.ts";
import { learnPad } from "./key-names.ts";
import { PadReader, type PadEvent } from "./pad-reader.ts";

type PadListener = (event: PadEvent) => void;

/** The Gamepad API has no input events. A timer finds a press far sooner than the next frame does on a slow device. */
const POLL_MS = 4;

const reader = new PadReader();
const listeners: PadListener[] = [];
let intercept: ((code: string) => boolean) | undefined;
let timer: number | undefined;

export const padSticks: Readonly<Pick<PadReader, "move" | "aim">> = reader;

export function pollGamepads(): void {
  if (timer === undefined) return;
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  for (const event of reader.read(pads, performance.now())) {
    if (event.type === "down" || (event.type === "move" && Math.hypot(event.to.x, event.to.y) > 0.5)) {
      device.value = "gamepad";
      learnPad(reader.inUse?.pad.id ?? "");
    }
    if (event.type !== "down" || !intercept?.(event.code)) listeners.at(-1)?.(event);
  }
  if (pads.length > 0) return;
  window.clearInterval(timer);
  timer = undefined;
}

function startPolling(): void {
  timer ??= window.setInterval(pollGamepads, POLL_MS);
}

/**
 * Sends pad events to this listener only, until it is released or a later listener claims them. Returns the release
 * function.
 */
export function claimGamepads(listener: PadListener): () => void {
  window.addEventListener("gamepadconnected", startPolling);
  listeners.push(listener);
  return () => {
    const place = listeners.indexOf(listener);
    if (place >= 0) listeners.splice(place, 1);
  };
}

/** Offers each press to `take` before the current listener. `take` returns true to consume the press. */
export function interceptPadPresses(take: (code: string) => boolean): void {
  intercept = take;
}
