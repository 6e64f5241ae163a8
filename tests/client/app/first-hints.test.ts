import { beforeEach, expect, test } from "vitest";
import { frameOf, stillWorld } from "../../../bench/audio/scenes.ts";
import { firstHint, updateFirstHint } from "../../../client/app/first-hints.ts";
import { changeSettings, settings } from "../../../client/settings/settings.ts";
import { msToTicks } from "../../../shared/time/ticks.ts";
import { useLanguage } from "../text/use-language.ts";

const SHELTER = stillWorld("expedition", "past", 0);
const FIGHT = { goal: { id: "clear" } };
const RAIN = { ...FIGHT, volleys: [{ move: "rain" }] };

/** The hint at the end of each stretch of seconds, in which the view is as given. */
function hintsThrough(...stretches) {
  let ms = 10_000;
  return stretches.map(([seconds, view]) => {
    for (const endMs = ms + seconds * 1000; ms < endMs; ms += 100) {
      updateFirstHint(frameOf({ ...SHELTER, ...view, tick: msToTicks(ms) }, ms));
    }
    return firstHint.value;
  });
}

beforeEach(async () => {
  await useLanguage("en");
  changeSettings({ hints: true, hintsRead: [] });
  updateFirstHint(undefined);
});

test("a hint goes by itself, and never comes back once it has been read", () => {
  expect(hintsThrough([7, {}], [2, {}], [1, FIGHT], [1, {}])).toEqual(["advance", undefined, "clear", undefined]);
  expect(settings.value.hintsRead).toEqual(["advance"]);
});

test("a hint that was gone before it could be read is shown again", () => {
  expect(hintsThrough([1, {}], [1, FIGHT], [1, {}])).toEqual(["advance", "clear", "advance"]);
});

test("a new attack takes a goal's place, and keeps it until it has been read", () => {
  const beam = { ...FIGHT, hitboxes: [{ move: "beam" }] };

  expect(hintsThrough([1, FIGHT], [0.5, RAIN], [2, beam], [1, beam])).toEqual(["clear", "rain", "rain", "beam"]);
});

test.each([
  ["lunge", { enemies: [{ act: "lunge" }] }],
  ["seeker", { seekers: [{ move: "seeker" }] }],
  ["collect", { pickups: [{ kind: "shard" }] }],
  ["door", { goal: { id: "door" } }],
])("%s is explained when it is first met", (id, view) => {
  expect(hintsThrough([1, view])).toEqual([id]);
});

test("outside rooms an attack is explained too, but a goal is left to its level's own hint", () => {
  expect(hintsThrough([1, { room: undefined }], [1, { ...RAIN, room: undefined }])).toEqual([undefined, "rain"]);
});

test.each([
  ["rain", undefined],
  ["press", "press"],
  ["swingingBell", undefined],
])("on a lane %s gives the hint %s: only a hazard with words for it takes the stage's place", (move, hint) => {
  const { terrain } = stillWorld("level6", "past", 0);

  expect(hintsThrough([1, { terrain, room: undefined, hitboxes: [{ move }] }])).toEqual([hint]);
});

test("with hints off, none is shown or used up", () => {
  changeSettings({ hints: false });

  expect([hintsThrough([5, RAIN]), settings.value.hintsRead]).toEqual([[undefined], []]);
});
