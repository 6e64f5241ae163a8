import { expect, test } from "vitest";
import { anchor, scratchFile } from "./anchor.ts";

const result = async (...flags) => JSON.parse((await anchor(["sim", "--json", ...flags])).stdout);

async function trace(...flags) {
  const { stdout } = await anchor(["sim", "--events", ...flags]);
  return stdout.trimEnd().split("\n").map(JSON.parse);
}

const ofType = (events, type) => events.filter((event) => event.type === type);
const EXPERT = ["--mode", "level1", "--bot", "expert"];

test("the expert wins at least 18 of seeds 1 to 20", { timeout: 180_000 }, async () => {
  const outcomes = [];
  for (let seed = 1; seed <= 20; seed++) outcomes.push((await result(...EXPERT, "--seed", `${seed}`)).outcome);

  expect(outcomes.filter((outcome) => outcome === "won").length).toBeGreaterThanOrEqual(18);
});

test("the expert's trace shows the six spawns and the gate's three states", async () => {
  const events = await trace(...EXPERT);
  const minions = ofType(events, "spawn").filter(({ kind }) => kind === "melee" || kind === "ranged");

  expect(minions.map(({ kind }) => kind)).toEqual(["melee", "ranged", "melee", "ranged", "melee", "ranged"]);
  expect(minions[0]).toMatchObject({ t: 0, x: 2235, y: 560 });
  expect(ofType(events, "gate").map(({ state }) => state)).toEqual(["sealed", "open", "locked"]);
  expect(events.at(-1)).toMatchObject({ type: "end", outcome: "won" });
});

test("traces show the exact damage figures, and only a weak hit does not interrupt", async () => {
  // The expert avoids most attacks, so a clumsy hero with HP to spare shows the rest.
  const clumsy = ["--bot", "novice+no-dash", "--set", "hero.hp=100000", "--set", "hero.attack=20"];
  const figures = (events) =>
    new Set(
      ofType(events, "hit")
        .filter(({ target }) => target === 1)
        .map(({ move, damage, interrupts }) => `${move} ${damage}${interrupts ? "" : " weak"}`),
    );
  const minions = ["swing 35", "swing 19.25 weak", "bolt 22.75", "bolt 7.875 weak"];
  const boss = ["combo1 24", "combo2 27", "combo3 30", "thrust 36", "stream 18", "wave 18", "twoWay 18"];

  expect([...minions, ...boss]).toEqual(expect.arrayContaining([...figures(await trace(...EXPERT))]));
  expect(figures(await trace(...clumsy))).toEqual(new Set([...minions, ...boss]));
});

test("a trace holds exactly the public types and fields", async () => {
  const events = [
    ...(await trace(...EXPERT)),
    ...(await trace("--bot", "novice", "--party", "4", "--set", "hero.hp=90")),
  ];

  expect(new Set(events.map((event) => `${event.type}: ${Object.keys(event).join(" ")}`))).toEqual(
    new Set([
      "beat: type t beat actors",
      "spawn: type t id kind x y",
      "state: type t id state",
      "attack: type t id move strength",
      "hit: type t source target move damage interrupts knockback",
      "judge: type t id action grade errorMs",
      "anchor: type t due cause",
      "phase: type t phase",
      "gate: type t state",
      "death: type t id",
      "revive: type t id",
      "end: type t outcome",
    ]),
  );
});

test("a trace is in order, has a line for every beat, and ends when the result says", async () => {
  const events = await trace("--seed", "5");
  const { seconds, outcome } = await result("--seed", "5");
  const times = events.map(({ t }) => t);
  const beats = ofType(events, "beat");

  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(beats.map(({ beat, t }) => [beat, t])).toEqual(
    Array.from({ length: Math.floor(seconds * 2) + 1 }, (_, beat) => [beat, beat * 500]),
  );
  expect(beats[0].actors[0]).toEqual({ id: 1, x: 1180, y: 560, hp: 300 });
  expect(events.at(-1)).toEqual({ type: "end", t: expect.closeTo(seconds * 1000, 0), outcome });
});

test("the same flags give the same result, and each flag changes the run", async () => {
  const plain = await result();
  const changes = [
    ["--seed", "2"],
    ["--difficulty", "hard"],
    ["--bot", "average+masher"],
    ["--party", "2"],
    ["--latency", "250"],
    ["--tuning", scratchFile("strong.yaml", "hero: { attack: 200 }")],
  ];
  const hashes = await Promise.all(changes.map(async (flags) => (await result(...flags)).hash));

  expect(plain).toMatchObject({ mode: "level1", difficulty: "normal", bot: "average", seed: 1 });
  expect(await result()).toEqual(plain);
  expect(new Set([plain.hash, ...hashes]).size).toBe(changes.length + 1);
});

test("a run that cannot end times out after 30 simulated minutes, and still exits 0", async () => {
  const { status, stdout } = await anchor(["sim", "--json", "--set", "hero.attack=0", "--set", "hero.hp=1e9"]);

  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ outcome: "timeout", seconds: 1800 });
});

test("without --json, a lost run is summarised in words and exits 0", async () => {
  const { status, stdout } = await anchor(["sim", "--bot", "novice", "--set", "hero.hp=1", "--set", "hero.attack=0"]);

  expect(status).toBe(0);
  expect(stdout).toMatch(/^Lost after [\d.]+ s, at the goal "firstMinion"\n/);
  expect(stdout).toMatch(/Damage taken +1 \(swing 1\)/);
});

test("Survival's trace numbers its rounds, and its summary lists the abilities that the trace picked", async () => {
  const tuning = ["survival.rounds=3", "survival.lastRoundBars=4", "survival.roundGold=150"];
  const flags = ["sim", "--mode", "survival", ...tuning.flatMap((value) => ["--set", value])];
  const [trace, summary] = await Promise.all([anchor([...flags, "--events"]), anchor(flags)]);
  const events = trace.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const picks = events.filter(({ type }) => type === "pick");
  expect(events.filter(({ type }) => type === "round").map(({ round }) => round)).toEqual([1, 2, 3]);
  expect(picks[0]).toEqual({ type: "pick", t: expect.any(Number), id: 1, ability: expect.any(String) });
  expect(summary.stdout).toContain(`Abilities     ${picks.map(({ ability }) => ability).join(", ")}\n`);
});

test("Expedition's trace names each room and numbers the Warden's stages", async () => {
  const tuning = ["expedition.firstStep=11", "enemies.warden.hp=600"].flatMap((value) => ["--set", value]);
  const { stdout } = await anchor(["sim", "--mode", "expedition", ...tuning, "--events"]);
  const lines = stdout.match(/^\{"type":"(room|stage)".*$/gm).map((line) => JSON.parse(line));
  const t = expect.any(Number);
  expect(lines).toEqual([
    { type: "room", t: 0, kind: "scenery", template: expect.any(String) },
    { type: "room", t, kind: "boss", template: "wardens-hall" },
    ...[1, 2, 3].map((stage) => ({ type: "stage", t, stage })),
  ]);
});
