import { expect, test } from "vitest";
import { playedRun } from "../../bench/storage/played-run.ts";
import { CAMPAIGN } from "../../content/campaign.ts";
import { hashOfToken } from "../../server/rooms/codes.ts";
import { runSaveOf } from "../../server/store/saves.ts";
import { useGame } from "./harness.ts";
import { LIMITS } from "./layout/site.ts";
import { expectAccessible } from "./support/accessible.ts";
import { BreakableLink } from "./support/breakable-link.ts";
import { drawingSeldom } from "./support/frames.ts";
import { Gamepad } from "./support/gamepad.ts";
import { PHONE } from "./support/launch.ts";
import { button, openTitle, untilScreen } from "./support/run.ts";

/** On Hard a hero falls to the boss's first hit. */
const game = useGame(
  [
    {
      enemies: { boss: { hp: 1, attack: 0 } },
      difficulties: { hard: { hero: { hp: 1 }, enemies: { boss: { hp: 1e6, attack: 50 } } } },
    },
  ],
  LIMITS,
);
const [A, B, LEFT] = [0, 1, 14];

const tokenOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("anchor.guest")));

/** Stores a run in which the page's player reached Level 1's boss. */
async function reachBoss(page, medals = []) {
  const players = [
    { seat: 0, name: "", fromTick: 0, guest: hashOfToken(await tokenOf(page)), award: { stage: 4, medals } },
  ];
  await game.archive.ask("save", await runSaveOf({ ...playedRun({ ticks: 60 }), players, outcome: "lost" }));
}

async function holdUntilResults(page, key) {
  await untilScreen(page, "run");
  await page.keyboard.down(key);
  await untilScreen(page, "results");
  await page.keyboard.up(key);
}

test("going on from the gate wins Level 1, which opens Level 2 on the map, through a reload and Back", async () => {
  const { page } = await openTitle(game, drawingSeldom());
  await reachBoss(page);

  await button(page, "Map Level 1").click();
  await button(page, "2 The Night Market, locked").waitFor();
  await page.locator(".harbour").waitFor();
  await expectAccessible(page, "map");
  await button(page, "Go on The boss").dblclick();
  await page.locator('html[data-goal="boss"]').waitFor({ state: "attached" });
  await page.getByText("Unranked: from a checkpoint").waitFor();
  await holdUntilResults(page, "KeyK");

  expect(await page.locator(".medal-list li.earned").textContent()).toBe("Earned: Win the level New");
  expect(await page.locator(".results .story").textContent()).toContain("minted next year");
  await page.keyboard.press("Enter");
  await page.waitForURL("**/map/level2");
  await page.evaluate(() => localStorage.removeItem("anchor.progress"));
  await page.reload();
  await button(page, "1 The Quay, 1 medal").waitFor();
  expect(
    await page.getByRole("region", { name: "The Night Market" }).getByRole("button", { name: "Play" }).count(),
  ).toBe(1);

  await page.goBack();
  await page.waitForURL("**/map/level1");
  await button(page, "Back").click();
  await button(page, "Map Level 2").waitFor();
});

test("a party goes on from the gate and to the next level, through a reload and a dropped link", async () => {
  const link = new BreakableLink();
  const { page: host } = await openTitle(game, drawingSeldom({ prepare: (opened) => link.attach(opened) }));
  // It stands for the host's Go on, which would need a whole level to be lost first.
  await host.route("**/api/entries", (route) => {
    const entry = route.request().postDataJSON();
    return route.fallback(entry.way === "host" ? { postData: { ...entry, start: { goal: "boss" } } } : {});
  });
  for (const name of ["Hard", "Co-op", "Open a room"]) await button(host, name).click();
  await untilScreen(host, "lobby");
  expect(await button(host, "The Night Market").isDisabled()).toBe(true);
  await button(host, "Ready").click();
  await holdUntilResults(host, "KeyD");

  await button(host, "Lobby").click();
  await button(host, "Easy").click();
  await button(host, "Back").click();
  await button(host, "Go on The boss").click();
  await untilScreen(host, "run");
  const guest = await game.open(drawingSeldom({ path: host.url() }));
  await untilScreen(guest, "run");
  await holdUntilResults(host, "KeyK");

  await guest.reload();
  await guest.locator(".medal-list li.earned").waitFor();
  await link.cut();
  await host.getByText("Reconnecting").waitFor();
  link.mend();
  await host.getByText("Reconnecting").waitFor({ state: "detached" });
  await button(host, "Next level").dblclick();
  await guest.locator(".story.before").waitFor();
  await button(guest, "Next level · The Night Market").click();
  await host.locator(`html[data-goal="${CAMPAIGN[1].stages[0].goal}"]`).waitFor({ state: "attached" });

  const { levels } = await game.archive.ask("progress", await tokenOf(guest));
  expect(levels.level1).toEqual({ medals: ["win"], stage: 4, bestSeconds: {} });
  game.errors.splice(0, Infinity, ...game.errors.filter((error) => !error.includes("ERR_CONNECTION_REFUSED")));
});

test("a locked level's link offers no way in, until a recovery key brings the win that opens it", async () => {
  const { page: desk } = await openTitle(game, drawingSeldom());
  await reachBoss(desk, ["win", "rank"]);
  const key = await tokenOf(desk);
  await desk.context().close();

  const phone = await game.open(drawingSeldom({ ...PHONE, path: "/map/level2" }));
  await phone.getByText("Win The Quay to open it").waitFor();
  expect(await button(phone, "Play").count()).toBe(0);
  await phone.goto(`${game.url}/#key=${key}`);
  await button(phone, "Restore").tap();
  await phone.getByText("Restored.").waitFor();
  await phone.goto(`${game.url}/map/no-such-level`);
  await button(phone, "2 The Night Market, 0 medals").waitFor();

  for (const name of ["1 The Quay, 2 medals", "Practice", "Earlier stage", "70%", "Play"])
    await button(phone, name).tap();
  await phone.locator('html[data-goal="gate"]').waitFor({ state: "attached" });
  await phone.getByText("Unranked: practice").waitFor();
});

test("a gamepad leaves the map, and picks a stop and plays it", async () => {
  const { page } = await openTitle(
    game,
    drawingSeldom({ settings: { allOpen: true }, viewport: { width: 1280, height: 720 } }),
  );
  const pad = new Gamepad(page);
  await pad.plugIn();
  await button(page, "Map Level 1").click();
  await untilScreen(page, "map");
  await pad.press(B);
  await button(page, "Map Level 1").click();
  await untilScreen(page, "map");

  await pad.press(LEFT);
  const number = Number.parseInt(await page.locator(".stop:focus").getAttribute("aria-label"));
  await pad.press(A);
  await page.waitForURL(`**/map/level${number}`);
  await pad.press(A);
  await page.locator(`html[data-goal="${CAMPAIGN[number - 1].stages[0].goal}"]`).waitFor({ state: "attached" });
});
