import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useGame } from "./harness.ts";
import { BotPlayer } from "./support/bot-player.ts";
import { button, openTitle, spectate } from "./support/run.ts";

const game = useGame([{ hero: { hp: 1e6 } }]);

/** The mean colour of the world's next picture, and how many colours it has. It can be read only as it is flushed. */
const nextPicture = (page: Page): Promise<{ mean: number[]; colours: number }> =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const canvas = document.querySelector("#stage canvas");
        const gl = canvas.getContext("webgl2");
        gl.flush = () => {
          delete gl.flush;
          const pixels = new Uint8Array(canvas.width * canvas.height * 4);
          gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
          const sums = [0, 0, 0, 0];
          for (let at = 0; at < pixels.length; at++) sums[at % 4] += pixels[at];
          const mean = sums.slice(0, 3).map((sum) => (sum * 4) / pixels.length);
          resolve({ mean, colours: new Set(new Uint32Array(pixels.buffer)).size });
        };
      }),
  );

test("a later level is drawn in its own setting, and its first enemy is struck with the keyboard", async () => {
  const visitor = await openTitle(game, { isPainted: true, settings: { mode: "level2", allOpen: true } });
  await visitor.page.locator("html[data-picture]").waitFor({ state: "attached" });
  const quay = await nextPicture(visitor.page);
  await button(visitor.page, "Play").click();
  const run = await spectate(visitor);
  const { spectator, page } = run;
  const [enemy] = spectator.frame.view.enemies;
  const isStruck = (): boolean => spectator.all("hit").some(({ target }) => target === enemy.id);

  await new BotPlayer(run).playUntil("a hit on the first enemy", isStruck);

  const own = await nextPicture(page);
  expect([spectator.session.party.mode, enemy.kind]).toEqual(["level2", "bearer"]);
  expect(own.colours).toBeGreaterThan(1000);
  expect(Math.hypot(...own.mean.map((value, channel) => value - quay.mean[channel]))).toBeGreaterThan(20);
});
