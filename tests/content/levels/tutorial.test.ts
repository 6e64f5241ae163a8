import { expect, test } from "vitest";
import { MODES } from "../../../content/catalog.ts";
import { resolveRules } from "../../../content/rules.ts";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { PERSONAS } from "../../../shared/protocol/names.ts";
import { level } from "../../server/sim/fight.ts";

const LESSONS = MODES.get("tutorial").level.stages.map(({ goal }) => goal);

function atLesson(lesson) {
  const fight = level({ mode: "tutorial", difficulty: "hard" });
  while (fight.world.goal.id !== lesson) {
    fight.command({ type: "skipLesson" });
    fight.next("goal");
  }
  return fight;
}

test.each(PERSONAS)("a %s bot finishes every lesson, in order", (persona) => {
  const goals = [];
  const setup = { mode: "tutorial", rules: resolveRules("tutorial", "easy"), seed: 1, party: 1, latencyMs: 0 };
  const run = new BotRun(
    { ...setup, bot: { persona, restrictions: [] } },
    (event) => event.type === "goal" && goals.push(event.goal),
  );

  expect(run.finish()).toBe("won");
  expect(goals).toEqual(LESSONS);
});

// Losing an anchor is the one lesson that is done by doing nothing.
test.each(LESSONS.filter((lesson) => lesson !== "loseAnchor"))("%s waits for the player, who cannot fall", (lesson) => {
  const fight = atLesson(lesson);
  fight.runBeats(200);

  expect(fight.world).toMatchObject({ goal: { id: lesson, done: 0 }, outcome: undefined });
  expect(fight.eventsOf("death")).toEqual([]);
});

test("strikes off the beat do not pass the lesson on striking", () => {
  const fight = atLesson("strike");
  fight.hero.x = fight.world.enemies[0].x - 100;
  for (let press = 0; press < 10; press++) fight.press("strike", { errorMs: 200 });
  expect(fight.world.goal.done).toBe(0);

  fight.press("strike");
  expect(fight.world.goal.done).toBe(1);
});

test("skipping the last lesson ends the tutorial", () => {
  const fight = atLesson("spar");
  fight.command({ type: "skipLesson" });

  expect(fight.next("end").outcome).toBe("won");
});
