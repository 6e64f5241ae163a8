import type { Page } from "playwright-core";

/**
 * Software rendering cannot paint a large picture 60 times a second, and effects look wrong at a few. So every frame is
 * computed, but only the one asked for is painted to the screen, where it stays until the next.
 */
const PAINT_GATE = `{
  const gl = WebGL2RenderingContext.prototype;
  const { bindFramebuffer } = gl;
  let isOnScreen = true;
  let isOpen = false;
  let request;
  let paintedTime;
  gl.bindFramebuffer = function (target, buffer) {
    if (target !== this.READ_FRAMEBUFFER) isOnScreen = buffer === null;
    bindFramebuffer.call(this, target, buffer);
  };
  for (const name of ["clear", "drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const paint = gl[name];
    gl[name] = function (...parameters) {
      if (isOpen || !isOnScreen) paint.apply(this, parameters);
    };
  }
  const context = CanvasRenderingContext2D.prototype;
  for (const name of ["clearRect", "drawImage", "fillRect", "fill"]) {
    const paint = context[name];
    context[name] = function (...parameters) {
      if (isOpen || this.canvas.className !== "stage-overlay") paint.apply(this, parameters);
    };
  }
  const requestFrame = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    requestFrame((time) => {
      const nowMs = performance.timeOrigin + performance.now();
      if (request && nowMs >= request.atMs) {
        paintedTime = time;
        request.done(nowMs);
        request = undefined;
      }
      isOpen = time === paintedTime;
      callback(time);
      isOpen = false;
    });
  window.paintFrameAt = (atMs) => new Promise((done) => (request = { atMs, done }));
}`;

/** Call it before the page loads. */
export const installPaintGate = (page: Page): Promise<unknown> => page.addInitScript(PAINT_GATE);

/** Paints the first frame at or after a wall time, and returns the wall time of that frame. */
export const paintFrameAt = (page: Page, atMs: number): Promise<number> =>
  page.evaluate<number>(`paintFrameAt(${atMs})`);

/** It waits two frames first, so that the latest painted frame has reached the screen. */
export async function screenshot(page: Page): Promise<Buffer> {
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  return page.screenshot({ type: "jpeg", quality: 82, caret: "initial" });
}
