import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hashSources, rulesVersionOf, SIMULATION_VERSION } from "../../../server/replay/versions.ts";
import { resolveRules } from "../../../shared/rules/resolve.ts";
import { ROOT, scratchDir } from "../cli/anchor.ts";

test("the simulation's version changes with any code that it runs, and with no other", () => {
  const copy = scratchDir();
  for (const folder of ["shared", "server/sim"]) cpSync(join(ROOT, folder), join(copy, folder), { recursive: true });
  const version = () => hashSources(join(copy, "server/sim/simulation.ts"));
  const isChangedBy = (file) => {
    const before = version();
    appendFileSync(join(copy, file), ";");
    return version() !== before;
  };
  const run = ["server/sim/bosses/boss-tree.ts", "shared/hero/gun.ts", "shared/random.ts"];

  expect(version()).toBe(SIMULATION_VERSION);
  expect([...run, "shared/protocol/party.ts", "shared/replay/delta.ts"].filter(isChangedBy)).toEqual(run);
});

test("the rules' version changes with a value, and not with the order of keys", () => {
  const rules = resolveRules("level1", "normal");

  expect(rulesVersionOf({ hero: rules.hero, ...rules })).toBe(rulesVersionOf(rules));
  expect(rulesVersionOf({ ...rules, hero: { ...rules.hero, hp: 1 } })).not.toBe(rulesVersionOf(rules));
});
