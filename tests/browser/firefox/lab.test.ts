import { expect, test } from "vitest";
import { useGame } from "../harness.ts";

const game = useGame();

test("the lab's report is lettered in the page's own fonts", async () => {
  const page = await game.open({
    path: "/lab",
    prepare: (opened) => opened.addInitScript(`if (location.host) sessionStorage["anchor.labDraft"] = '{"runs":1}'`),
  });
  await page.locator("input[type=password]").fill("test-token");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Start" }).click();

  const loadedFonts = () =>
    page.locator("iframe").evaluate(async ({ contentDocument: report }: HTMLIFrameElement) => {
      const faces = await report.fonts.load("500 1em Oxanium");
      return faces.map(({ status }) => status);
    });
  await expect.poll(loadedFonts, { timeout: 30_000 }).toEqual(["loaded"]);
});
