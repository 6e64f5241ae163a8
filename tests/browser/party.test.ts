import { expect, onTestFinished, test } from "vitest";
import { playedRun } from "../../bench/storage/played-run.ts";
import { connect } from "../../client/net/connect.ts";
import { hashOfToken } from "../../server/rooms/codes.ts";
import { runSaveOf } from "../../server/store/saves.ts";
import { useGame } from "./harness.ts";
import { until } from "./support/clock.ts";
import { drawingSeldom } from "./support/frames.ts";
import { button, untilScreen } from "./support/run.ts";

/** Level 1 is lost at once. Survival and Expedition are untuned, and so are ranked. */
const game = useGame([{ modes: { level1: { hero: { hp: 1 }, level1: { firstMinion: 1300 } } } }], {
  silenceMs: 600_000,
});
const open = (visit = {}) => game.open(drawingSeldom({ viewport: { width: 800, height: 450 }, ...visit }));

async function enter(entry) {
  const session = await connect(game.url, entry);
  onTestFinished(() => session.leave());
  return session;
}

test("after a defeat a latecomer lands in the lobby, and the host goes back there to change the mode", async () => {
  const ann = await open({ settings: { name: "Ann", allOpen: true } });
  await button(ann, "Co-op").click();
  await button(ann, "Open a room").click();
  await ann.getByLabel("Your name").press("Escape");
  const invite = await ann.locator(".invite .link").innerText();
  const code = invite.split("/").at(-1);
  const bo = await enter({ way: "join", name: "Bo", code });
  bo.send({ type: "ready", ready: true });
  await button(ann, "Ready").click();
  await button(ann, "Rematch").click();
  await ann.getByText("Waiting for Bo").waitFor();
  await button(ann, "Cancel ready").click();
  bo.leave();

  const cy = await open({ path: invite });
  await cy.getByLabel("Your name").fill("Cy");
  await untilScreen(cy, "lobby");
  await button(ann, "Lobby").click();
  await ann.locator(".seat", { hasText: "Cy" }).getByText("Not ready").waitFor();
  await ann.keyboard.press("Escape");
  await ann.getByRole("group", { name: "Hero" }).getByRole("button", { name: "Bo" }).waitFor();
  expect(await ann.getByRole("group", { name: "Hero" }).textContent()).not.toContain("Cy");

  await button(ann, "Lobby").click();
  await button(ann, "Survival").click();
  await cy.getByRole("heading", { name: "Lobby · Survival" }).waitFor();
  // Cy has opened nothing, but the host has.
  for (const name of ["Hero and weapon: Cy, Wanderer · Burst gun", "Dancer", "Done"]) await button(cy, name).click();
  await ann.locator(".seat", { hasText: "Cy" }).getByText("Dancer · Burst gun").waitFor();
  await button(ann, "Ready").dblclick();
  await button(ann, "Remove Cy").click();
  await ann.locator('html[data-screen="run"][data-goal="survive"]').waitFor({ state: "attached" });
  await ann.getByText("Unranked: private").waitFor();
});

test("results give a ranked run its place, and lead to its board", async () => {
  await game.archive.ask("save", await runSaveOf({ ...playedRun({ mode: "survival" }), outcome: "lost" }));
  const page = await open({ settings: { tutorialOffered: true, mode: "survival", difficulty: "normal", name: "Ann" } });
  await button(page, "Play").click();
  await page.getByText("Ranked", { exact: true }).waitFor();
  await page.getByText(/no.\s2 on its board/).waitFor({ timeout: 120_000 });
  await button(page, "Leaderboard").click();
  await page.locator("[aria-current]", { hasText: /^2Ann/ }).waitFor();
  await page.goBack();
  await untilScreen(page, "results");
});

test("the leaderboard finds a daily win, shows no board under another's name, and says how far a loss got", async () => {
  const guestToken = "a-guest-who-lost-in-room-one";
  const won = playedRun({ mode: "expedition", ticks: 60 });
  await game.archive.ask("save", await runSaveOf({ ...won, outcome: "won", daily: "2030-01-01" }));
  const lost = playedRun({ mode: "expedition", ticks: 60 });
  const players = [{ ...lost.players[0], guest: hashOfToken(guestToken) }];
  await game.archive.ask("save", await runSaveOf({ ...lost, outcome: "lost", players }));
  const page = await open({
    settings: { mode: "expedition", difficulty: "normal" },
    prepare: (page) => page.addInitScript((token) => localStorage.setItem("anchor.guest", `"${token}"`), guestToken),
  });
  await button(page, "Leaderboard").click();
  await page.getByRole("button", { name: /^1 Seat 1/ }).waitFor();
  await page.getByText("Daily 2030-01-01").waitFor();

  const held = [];
  await page.route("**/api/leaderboard*", (route) => void held.push(route));
  await button(page, "Hard").click();
  await until("the request", () => held.length > 0);
  expect(await page.locator(".run-row").count()).toBe(0);
  await button(page, "My runs").click();
  await page.getByRole("button", { name: /Defeat · Room 1 of \d/ }).waitFor();
});

test("a spectator whose room closes is not told to ask for a link", async () => {
  const owner = await enter({ way: "solo", name: "", mode: "survival", difficulty: "easy", isPublic: true });
  const page = await open({ path: `/watch/${owner.party.code}` });
  await untilScreen(page, "run");
  owner.leave();
  await page.getByRole("heading", { name: "This room has closed" }).waitFor();
});

test("a page tries again by itself, and takes the last seat, which the attempt whose socket stalled is holding", async () => {
  const owner = await enter({ way: "host", name: "", mode: "survival", difficulty: "easy", isPublic: true });
  for (const name of ["Bo", "Cy"]) await enter({ way: "join", name, code: owner.party.code });
  const muteFirstSocket = () => {
    const { send } = WebSocket.prototype;
    let firstUrl;
    WebSocket.prototype.send = function (bytes) {
      if ((firstUrl ??= this.url) !== this.url) send.call(this, bytes);
    };
  };
  const page = await open({
    path: `/play/${owner.party.code}`,
    prepare: (page) => page.addInitScript(muteFirstSocket),
  });
  await untilScreen(page, "lobby");
});
