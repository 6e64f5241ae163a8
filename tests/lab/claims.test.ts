import { expect, test } from "vitest";
import { OFFERED_MODES } from "../../content/catalog.ts";
import { anchor, scratchFile } from "../server/cli/anchor.ts";

const LATER_LEVELS = OFFERED_MODES.filter((mode) => /^level[2-9]$/.test(mode));
const QUICK_IN_LATER_LEVELS = [
  "average-on-normal",
  "expert-on-hard",
  "novice-on-step-1",
  "wins-take-minutes",
  "attacks-are-telegraphed",
];

test("the quick form finds no claim of the design refuted", async () => {
  const { status, stdout } = await anchor(["claims", "--quick", "--json"]);
  const { claims } = JSON.parse(stdout);
  expect(claims.filter(({ verdict }) => verdict === "fails").map(({ id, measured }) => `${id}: ${measured}`)).toEqual(
    [],
  );
  expect(status).toBe(0);
  expect(claims.map(({ mode, id }) => `${mode} ${id}`)).toEqual([
    "level1 wins-rise-with-persona",
    "level1 wins-fall-with-difficulty",
    "level1 novice-on-easy",
    "level1 average-on-normal",
    "level1 expert-on-hard",
    "level1 party-matches-solo",
    "level1 every-persona-has-a-step",
    "level1 no-step-is-a-cliff",
    "level1 novice-on-step-1",
    "level1 ignoring-the-idea-does-worse",
    "level1 two-strong-melee-leave-8-beats",
    "level1 slam-and-strike-kill-weak",
    "level1 at-most-two-strong",
    "level1 phase-blind-does-worse",
    "level1 offbeat-does-worse",
    "level1 masher-does-worse",
    "level1 gun-only-does-worse",
    "level1 no-anchor-does-worse",
    "level1 attacks-are-telegraphed",
    "level1 personas-keep-order-at-any-tempo",
    "level1 skilled-wins-at-any-tempo",
    "level1 grades-ignore-tempo",
    ...LATER_LEVELS.flatMap((mode) => QUICK_IN_LATER_LEVELS.map((id) => `${mode} ${id}`)),
    "survival novice-on-easy",
    "survival average-on-normal",
    "survival expert-on-hard",
    "survival no-single-dimension-wins",
    "expedition average-on-normal",
    "expedition stages-can-be-dodged",
  ]);
});

test("a bad tuning fails even the quick form, with status 1", async () => {
  const only = "average-on-normal,two-strong-melee-leave-8-beats,slam-and-strike-kill-weak";
  const tuning = scratchFile("frail.yaml", "hero:\n  hp: 10\n");
  const { status, stdout } = await anchor([
    "claims",
    "--quick",
    "--mode",
    "level1",
    "--only",
    only,
    "--tuning",
    tuning,
    "--workers",
    "1",
  ]);
  expect(status).toBe(1);
  expect(stdout.match(/^(holds|FAILS) +\S+/gm)).toEqual([
    "FAILS     average-on-normal",
    "FAILS     two-strong-melee-leave-8-beats",
    "holds     slam-and-strike-kill-weak",
  ]);
});

test("too few runs leave a claim undecided, which only --strict counts against it", async () => {
  const args = ["claims", "--mode", "level1", "--only", "party-matches-solo", "--runs", "4", "--workers", "1"];
  const [plain, strict] = await Promise.all([anchor(args), anchor([...args, "--strict", "--json"])]);

  expect([plain.status, strict.status]).toEqual([0, 1]);
  expect(plain.stdout).toMatch(/^undecided party-matches-solo/);
  expect(JSON.parse(strict.stdout).claims).toMatchObject([{ verdict: "undecided", holds: false }]);
});

test.each([
  ["too hard", ["hero.hp=1", "enemies.chaser.speed=600"], ["novice-on-easy", "average-on-normal", "expert-on-hard"]],
  ["too easy", ["survival.rounds=1"], ["average-on-normal", "expert-on-hard", "no-single-dimension-wins"]],
])("a Survival that is %s fails the quick form", async (_fault, changes, refuted) => {
  const sets = changes.flatMap((change) => ["--set", change]);
  const { status, stdout } = await anchor(["claims", "--quick", "--mode", "survival", "--json", ...sets]);
  const failed = JSON.parse(stdout).claims.filter(({ verdict }) => verdict === "fails");
  expect([status, failed.map(({ id }) => id)]).toEqual([1, refuted]);
});
