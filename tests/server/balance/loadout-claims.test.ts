import { expect, test } from "vitest";
import { evenly, faultsOf, madeUpSampler } from "./made-up-sampler.ts";

/** `rateOf(loadout, mode)` is the share of runs that are won. */
const winning = (rateOf) =>
  madeUpSampler({ mode: "level1", budget: 1600 }, (seed, _difficulty, _bot, { loadout, mode = "level1" }) => ({
    won: evenly(seed) < rateOf(loadout, mode),
  }));

const isDefault = ({ hero, weapon }) => hero === "wanderer" && weapon === "burst";

test("a hero or a weapon over 15 points from the default is named, on either side", async () => {
  const gains = { keeper: 0.25, mortar: -0.25, dancer: 0.08 };
  const rateOf = ({ hero, weapon }) => 0.55 + (gains[hero] ?? gains[weapon] ?? 0);
  expect(await faultsOf("loadouts-match-default", winning(rateOf))).toEqual(["keeper", "mortar"]);
  expect(
    await faultsOf(
      "loadouts-match-default",
      winning(() => 0.55),
    ),
  ).toEqual([]);
});

test("one pair that always wins fails its hero", async () => {
  const rateOf = ({ hero, weapon }) => (hero === "dancer" && weapon === "beam" ? 1 : 0.6);
  expect(await faultsOf("every-pair-is-playable", winning(rateOf))).toEqual(["dancer"]);
});

test("a weapon that does best where the default does is not shown to differ", async () => {
  const rateOf = (loadout, mode) => {
    const best = isDefault(loadout) || loadout.weapon === "chain" ? "level2" : "survival";
    return mode === best ? 0.75 : 0.45;
  };
  expect(await faultsOf("loadouts-differ", winning(rateOf))).toEqual(["chain"]);
});
