import type { Page } from "playwright-core";

export interface TimedFrame {
  readonly startMs: number;
  /** The time spent in the frame's callbacks, and on the server's messages and in timers since the frame before. */
  readonly scriptMs: number;
}

/** This runs in the page before the game does. It is text, since the benchmark's own compiler may add helpers to a function. */
const FRAME_TIMER = `{
  let spentMs = 0;
  let frameTime;
  window.timedFrames = [];
  const timed = (callback) => function (...values) {
    const startMs = performance.now();
    callback.apply(this, values);
    spentMs += performance.now() - startMs;
  };
  const { requestAnimationFrame, setInterval, setTimeout } = window;
  window.requestAnimationFrame = (callback) => requestAnimationFrame((time) => {
    if (time !== frameTime) timedFrames.push({ startMs: performance.now(), scriptMs: 0 });
    frameTime = time;
    timed(callback)(time);
    timedFrames.at(-1).scriptMs += spentMs;
    spentMs = 0;
  });
  window.setInterval = (callback, ...rest) => setInterval(timed(callback), ...rest);
  window.setTimeout = (callback, ...rest) => setTimeout(timed(callback), ...rest);
  const onMessage = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(callback) { onMessage.set.call(this, callback && timed(callback)); },
  });
}`;

export const installFrameTimer = (page: Page): Promise<unknown> => page.addInitScript(FRAME_TIMER);

/** The frames since the last call. */
export const drainTimedFrames = (page: Page): Promise<TimedFrame[]> => page.evaluate("timedFrames.splice(0)");

/** Returns a function that reads the scripts' CPU time so far. Unlike the frame timer, it leaves out waits for a core. */
export async function watchScriptCpu(page: Page): Promise<() => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN) * 1000;
  };
}
