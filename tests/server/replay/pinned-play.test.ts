import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PINS, pinOf, digestsOf } from "../../../bench/storage/pinned-play.ts";
import { SCORING_VERSIONS, SIMULATION_VERSION } from "../../../server/replay/versions.ts";
import { MODES } from "../../../shared/protocol/names.ts";
import { flattenRules } from "../../../shared/rules/flatten.ts";
import { playsBy } from "../../../content/played-rules.ts";
import { resolveRules } from "../../../content/rules.ts";

const REPIN = "in server/replay/versions.ts, then run `npm run fixtures`";

/** The same rules, which add the path of each one that is read to `read`. */
function watched(tree, read, prefix = "") {
  const properties = Object.entries(tree).map(([key, value]) => {
    if (typeof value === "object") return [key, { enumerable: true, value: watched(value, read, `${prefix}${key}.`) }];
    return [key, { enumerable: true, get: () => (read.add(prefix + key), value) }];
  });
  return Object.defineProperties({}, Object.fromEntries(properties));
}

const groupOf = (path) => /^(?:enemies\.|attacks\.)?\w+/.exec(path)[0];

test.each(MODES)("%s plays as its version numbers say, and by exactly the rules that name its boards", async (mode) => {
  const names = readdirSync(PINS).filter(
    (name) => name.startsWith(mode) && name.endsWith(`-${SCORING_VERSIONS[mode]}.json`),
  );
  const read = new Set();
  expect(names, "Run `npm run fixtures`").not.toEqual([]);

  for (const name of names) {
    const pin = pinOf(readFileSync(join(PINS, name), "utf8"));
    const stateFile = join(PINS, name.replace(/json$/, `simulation-${SIMULATION_VERSION}.txt`));
    const { events, state } = await digestsOf(pin, (rules) => watched(rules, read));
    expect(events, `Play has changed. Raise SCORING_VERSIONS.${mode} and SIMULATION_VERSION ${REPIN}`).toBe(pin.events);
    expect(existsSync(stateFile), "Run `npm run fixtures`").toBe(true);
    expect(state, `The state has changed. Raise SIMULATION_VERSION ${REPIN}`).toBe(readFileSync(stateFile, "utf8"));
  }

  const declared = Object.keys(flattenRules(resolveRules(mode, "normal"))).filter((path) => playsBy(mode, path));
  const readGroups = new Set(["camera", ...[...read].map(groupOf)]);
  expect(
    [...read].filter((path) => !playsBy(mode, path)),
    "Add these to shared/rules/played.ts",
  ).toEqual([]);
  expect(
    declared.filter((path) => !readGroups.has(groupOf(path))),
    "The mode never reads these",
  ).toEqual([]);
});
