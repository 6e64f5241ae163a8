import { expect, test } from "vitest";
import { useGame } from "./harness.ts";
import { drawingSeldom } from "./support/frames.ts";
import { PHONE } from "./support/launch.ts";
import { openTitle, ATTEMPTS, button, untilScreen } from "./support/run.ts";

const game = useGame([{ hero: { hp: 1e6 } }]);

async function play(visit) {
  const { page } = await openTitle(game, { ...visit, isPainted: true });
  await button(page, "Play").click();
  await untilScreen(page, "run");
  await page.locator('[data-hud="track"]').waitFor();
  return page;
}

const boxOf = (page, name) => page.locator(`[data-hud="${name}"]`).boundingBox();

/** The share of a box, in CSS px, that the overlay paints in bright colours: its words, bars and marks. */
const brightShareOf = (page, box) =>
  page.locator(".stage-overlay").evaluate((canvas, { x, y, width, height }) => {
    const scale = canvas.width / canvas.clientWidth;
    const { data } = canvas.getContext("2d").getImageData(x * scale, y * scale, width * scale, height * scale);
    let bright = 0;
    for (let at = 0; at < data.length; at += 4) if (data[at + 3] > 200 && data[at] + data[at + 1] > 300) bright++;
    return bright / (data.length / 4);
  }, box);

test.each(["level1", "survival", "expedition"])(
  "held upright, %s fills the phone above the touch controls, and the HUD is where the stage says",
  async (mode) => {
    const [width, height] = [320, 568];
    const page = await play({ ...PHONE, viewport: { width, height }, settings: { mode } });
    const [track, clear] = [await boxOf(page, "track"), await boxOf(page, "clear")];
    const picture = await page.locator("#stage canvas").boundingBox();

    expect(picture).toMatchObject({ x: 0, y: 0, width });
    expect(Math.abs(picture.height - track.y)).toBeLessThan(1);
    expect(Math.abs(track.y + track.height - height * 0.66)).toBeLessThan(1);
    expect(await page.evaluate('document.documentElement.style.getPropertyValue("--hud-track-top")')).toBe(
      `${track.y}px`,
    );
    for (const name of ["hero", "phase", "goal"]) {
      const box = await boxOf(page, name);
      expect(box.y + box.height, name).toBeLessThanOrEqual(clear.y);
      await expect.poll(() => brightShareOf(page, box), ATTEMPTS).toBeGreaterThan(0.01);
    }
    await expect.poll(() => brightShareOf(page, track), ATTEMPTS).toBeGreaterThan(0.005);
  },
);

test("low quality shrinks the world's canvas, but words and the HUD keep every pixel of the screen", async () => {
  const page = await play(drawingSeldom({ viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 }));

  expect(await page.locator("#stage canvas").getAttribute("width")).toBe("864");
  expect(await page.locator(".stage-overlay").getAttribute("width")).toBe("1280");
  await expect.poll(async () => brightShareOf(page, await boxOf(page, "hero")), ATTEMPTS).toBeGreaterThan(0.05);
});
