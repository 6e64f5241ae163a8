import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../client/net/connect.ts";
import { MODES } from "../../content/catalog.ts";
import { useGame } from "./harness.ts";
import { drawingSeldom } from "./support/frames.ts";
import { untilScreen } from "./support/run.ts";

const game = useGame([], { silenceMs: 600_000 });
const MARKUP = "<img src=x>$t(menus.play)";

test("a player who joins a run of a level file reads its words as plain text, in their own language", async () => {
  const words = {
    en: { name: MARKUP, goals: { firstMinion: { title: "Guard", task: "Press [dash]", why: MARKUP } } },
    zh: { goals: { firstMinion: { title: "守卫" } } },
  };
  const level = { ...MODES.get("level1").level, id: "my-level", words };
  const host = await connect(game.url, {
    way: "host",
    name: "",
    mode: "level1",
    level,
    difficulty: "easy",
    isPublic: true,
  });
  onTestFinished(() => host.leave());
  const page = await game.open(drawingSeldom({ path: `/play/${host.party.code}`, locale: "zh-CN" }));
  await untilScreen(page, "lobby");
  host.send({ type: "ready", ready: true });
  await page.locator(".ready-check button").click();

  await page.getByRole("heading", { name: "守卫" }).waitFor();
  expect(await page.locator("h1, .task, .why").allTextContents()).toEqual([MARKUP, "Press L", MARKUP]);
  expect(await page.locator("img").count()).toBe(0);
});
