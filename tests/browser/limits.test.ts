import { expect, test } from "vitest";
import { connect } from "../../client/net/connect.ts";
import { useGame } from "./harness.ts";
import { drawingSeldom } from "./support/frames.ts";
import { button, untilScreen } from "./support/run.ts";

const game = useGame([], { rooms: 1 });

test("a full server says so in the visitor's language, and lets them in once there is space", async () => {
  const other = await connect(game.url, { way: "host", name: "", mode: "level1", difficulty: "easy", isPublic: false });
  const openTitle = (locale: string) => game.open(drawingSeldom({ locale, settings: { tutorialOffered: true } }));
  const chinese = await openTitle("zh-CN");
  await chinese.locator(".title .primary").first().click();
  await chinese.getByRole("heading", { name: "服务器已满" }).waitFor();
  await chinese.close();

  const page = await openTitle("en-GB");
  // With no demo to take it, the room that comes free is the visitor's.
  await page.route("**/api/entries", (route) =>
    route.request().postData()?.includes("demo") ? undefined : route.continue(),
  );
  await button(page, "Play").click();
  await page.getByRole("heading", { name: "The server is full" }).waitFor();
  other.leave();
  await expect.poll(() => game.roomCount, { timeout: 30_000 }).toBe(0);
  await button(page, "Try again").click();
  await untilScreen(page, "run");
  expect(game.errors.splice(0).filter((error) => !error.includes("503"))).toEqual([]);
});
