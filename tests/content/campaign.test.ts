import { expect, test } from "vitest";
import { siteOf, SITES } from "../../client/ui/campaign/sites.ts";
import { CAMPAIGN, currentLevel, isUnlocked, levelAfter, OTHER_MODES } from "../../content/campaign.ts";
import { readCatalogues } from "../../scripts/generate/catalogues.js";
import { NO_PROGRESS, withAward } from "../../shared/campaign/progress.ts";
import { resumeGoalAt } from "../../shared/campaign/run-start.ts";

const IDS = CAMPAIGN.map(({ id }) => id);
const winning = (...modes) =>
  modes.reduce((progress, mode) => withAward(progress, mode, "easy", { stage: 0, medals: ["win"] }), NO_PROGRESS);
const unlockedBy = (progress) => IDS.filter((id) => isUnlocked(progress, id));

test("a level opens when the one before is won, and the other modes are always open", () => {
  const lost = withAward(NO_PROGRESS, IDS[0], "easy", { stage: 4, medals: [] });

  expect([unlockedBy(lost), unlockedBy(winning(IDS[0]))]).toEqual([IDS.slice(0, 1), IDS.slice(0, 2)]);
  expect(OTHER_MODES.filter((mode) => isUnlocked(NO_PROGRESS, mode))).toEqual(OTHER_MODES);
  expect([levelAfter(IDS[0]).id, levelAfter(IDS.at(-1)), levelAfter("survival")]).toEqual([
    IDS[1],
    undefined,
    undefined,
  ]);
});

test("a level that was won in another host's party stays open, and the campaign goes on from the first gap", () => {
  expect(unlockedBy(winning(IDS[2]))).toEqual([IDS[0], IDS[2], IDS[3]]);
  expect([currentLevel(winning(IDS[0], IDS[2])), currentLevel(winning(...IDS))]).toEqual([IDS[1], IDS.at(-1)]);
});

test("a lost run goes on from the last checkpoint or gate that it passed", () => {
  const kills = { type: "kills" };
  const stages = [
    { goal: "first", until: kills, checkpoint: true },
    { goal: "roof", until: kills, checkpoint: true },
    { goal: "gate", until: { type: "gate" } },
    { goal: "boss", until: kills },
  ];

  expect(stages.map((_, index) => resumeGoalAt({ stages }, index))).toEqual([undefined, "roof", "roof", "boss"]);
});

const english = readCatalogues(".").get("en");

test.each(CAMPAIGN)("$id has a story, a challenge and stages with names of their own", ({ id, stages, challenge }) => {
  const titles = stages.map(({ goal }) => english.get(`modes.${id}.goals.${goal}.title`));

  expect(challenge?.length).toBeGreaterThan(0);
  for (const key of ["story.before", "story.after", "challenge"])
    expect(english.get(`modes.${id}.${key}`), key).toBeTruthy();
  expect(new Set(titles.filter(Boolean)).size).toBe(stages.length);
});

test("no two levels share a stop on the map, and the first stands at the quay", () => {
  expect(new Set(CAMPAIGN.map((level) => JSON.stringify(siteOf(level)))).size).toBe(CAMPAIGN.length);
  expect(siteOf(CAMPAIGN[0])).toBe(SITES.quay);
});
