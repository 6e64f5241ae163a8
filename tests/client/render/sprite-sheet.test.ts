import { expect, test, vi } from "vitest";

/** As a real canvas is, it is wiped whenever its size is set. */
class FakeCanvas {
  isPainted = false;
  size = {};

  constructor() {
    for (const side of ["width", "height"]) {
      const set = (value) =>
        Object.assign(this, { isPainted: false, size: { ...this.size, [side]: Math.floor(value) } });
      Object.defineProperty(this, side, { get: () => this.size[side], set });
    }
  }

  getContext() {
    return { canvas: this, save: vi.fn(), scale: vi.fn(), translate: vi.fn(), restore: vi.fn() };
  }
}

vi.stubGlobal("navigator", { userAgent: "" });
const { SpriteSheet } = await import("../../../client/render/sprite-sheet.ts");
vi.stubGlobal("document", { createElement: () => new FakeCanvas() });

test("sprites stay painted at every screen's sharpness", () => {
  const dot = { width: 40, height: 40, paint: ({ canvas }) => (canvas.isPainted = true) };
  const sharpnesses = Array.from({ length: 200 }, (_, step) => 1.25 + step / 271);

  const wiped = sharpnesses.filter((sharpness) => !new SpriteSheet({ dot }, sharpness).source.resource.isPainted);

  expect(wiped).toEqual([]);
  expect(new SpriteSheet({ dot }, 1.5).source.resolution).toBe(1.5);
});
