import type { Page } from "playwright-core";

/** Fitting the picture to each new window costs more than all the measuring, so frames wait unless the HUD is needed. */
const GATE = `{
  const requestFrame = requestAnimationFrame;
  let held;
  window.requestAnimationFrame = (draw) => requestFrame((time) => (held ? held.push(draw) : draw(time)));
  window.holdFrames = () => void (held ??= []);
  window.releaseFrames = () => {
    for (const draw of held ?? []) requestAnimationFrame(draw);
    held = undefined;
  };
  window.passFrames = async () => {
    // The stage learns its new size at the end of one frame, and is drawn at that size in a later one.
    await new Promise(requestFrame);
    await new Promise(requestFrame);
    while (held.length === 0) await new Promise(requestFrame);
    for (const draw of held.splice(0)) draw(performance.now());
  };
}`;

/** Call this before the page loads. */
export const fitFrameGate = (page: Page): Promise<unknown> => page.addInitScript(GATE);

export const holdFrames = (page: Page): Promise<void> => page.evaluate("holdFrames()");
export const releaseFrames = (page: Page): Promise<void> => page.evaluate("releaseFrames()");
/** While frames are held, lets the game draw one frame at the window's current size. */
export const passFrames = (page: Page): Promise<void> => page.evaluate("passFrames()");
