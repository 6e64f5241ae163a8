import type { Page } from "playwright-core";
import type { Visit } from "./launch.ts";

const waitBetweenFrames = (page: Page, ms: number): Promise<unknown> =>
  page.addInitScript((waitMs) => {
    const requestFrame = requestAnimationFrame;
    const waiting = new Set<number>();
    window.requestAnimationFrame = (draw) => {
      const id = window.setTimeout(() => requestFrame((time) => waiting.delete(id) && draw(time)), waitMs);
      waiting.add(id);
      return id;
    };
    // The browser's own would take a timer's id for a frame's, and could cancel the game's next frame.
    window.cancelAnimationFrame = (id) => void waiting.delete(id);
  }, ms);

const drawingEvery =
  (ms: number) =>
  (visit: Visit = {}): Visit => ({
    ...visit,
    prepare: (page) => waitBetweenFrames(page, ms).then(() => visit.prepare?.(page)),
  });

/** Drawing in software takes all the CPU that it can get. At about 15 fps the game plays the same, and two tests fit at once. */
export const drawingSlowly = drawingEvery(50);

/** For a test that is about the screens. */
export const drawingSeldom = drawingEvery(350);
