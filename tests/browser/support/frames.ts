import type { Page } from "playwright-core";
import type { Visit } from "./rig.ts";

const FRAME_MS = 400;

const drawSeldom = (page: Page): Promise<unknown> =>
  page.addInitScript((frameMs) => {
    const requestFrame = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => window.setTimeout(() => requestFrame(draw), frameMs);
  }, FRAME_MS);

/** Drawing in software takes a whole core, so a test that is about the screens has the picture drawn seldom. */
export const drawingSeldom = (visit: Visit = {}): Visit => ({
  ...visit,
  prepare: (page) => Promise.all([drawSeldom(page), visit.prepare?.(page)]),
});
