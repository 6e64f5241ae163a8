import type { Page } from "playwright-core";
import type { Visit } from "./launch.ts";

const waitBetweenFrames = (page: Page, ms: number): Promise<unknown> =>
  page.context().addInitScript((waitMs) => {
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

/** The game still computes every picture and makes every call, but no pixel is filled. */
const SKIP_PAINT = `{
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ["clear", "drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"])
    gl[name] = () => {};
  for (const name of ["texImage2D", "texSubImage2D"]) {
    const upload = gl[name];
    gl[name] = function (...parameters) {
      if (!(parameters.at(-1) instanceof HTMLCanvasElement)) upload.apply(this, parameters);
    };
  }
  const context = CanvasRenderingContext2D.prototype;
  for (const name of ["clearRect", "drawImage", "fillRect", "fill"]) {
    const paint = context[name];
    context[name] = function (...parameters) {
      if (this.canvas.className !== "stage-overlay") paint.apply(this, parameters);
    };
  }
}`;

const preparedBy =
  (prepare: (page: Page) => Promise<unknown>) =>
  (visit: Visit = {}): Visit => ({ ...visit, prepare: (page) => prepare(page).then(() => visit.prepare?.(page)) });

/** Drawing in software takes all the CPU that it can get. At about 15 fps the game plays the same, and several tests fit at once. */
export const drawingSlowly = preparedBy((page) => waitBetweenFrames(page, 50));

/** For a test that is about the screens. */
export const drawingSeldom = preparedBy((page) => waitBetweenFrames(page, 350));

/** Like the two above, it holds for every tab that the visitor opens. */
export const unpainted = preparedBy((page) => page.context().addInitScript(SKIP_PAINT));
