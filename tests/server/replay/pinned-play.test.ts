import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { digestsOf, filesOfPin, PIN_PLANS, PINS_DIR, readPin } from "../../../bench/storage/pinned-play.ts";
import { playsBy } from "../../../content/played-rules.ts";
import { resolveRules } from "../../../content/rules.ts";
import { readUnbaked } from "../../../server/replay/bake.ts";
import { flattenRules } from "../../../shared/rules/flatten.ts";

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

async function expectAsPinned(name, observers) {
  const plan = PIN_PLANS[name];
  const files = filesOfPin(name, plan);
  for (const file of Object.values(files))
    expect(existsSync(join(PINS_DIR, file)), "Run `npm run fixtures`").toBe(true);
  const pin = readPin(files.run);
  const { events, state } = await digestsOf(pin, observers);
  const versions = plan.isUnranked ? "SIMULATION_VERSION" : `SCORING_VERSIONS.${plan.mode} and SIMULATION_VERSION`;

  expect(events, `${name}: play has changed. Raise ${versions} ${REPIN}`).toBe(pin.events);
  expect(state, `${name}: the state has changed. Raise SIMULATION_VERSION ${REPIN}`).toBe(
    readFileSync(join(PINS_DIR, files.state), "utf8"),
  );
}

const plans = Object.entries(PIN_PLANS);
const ranked = plans.filter(([, { isUnranked }]) => !isUnranked);

test.each([...new Set(ranked.map(([, { mode }]) => mode))])(
  "%s plays as its version numbers say, and by exactly the rules that name its boards",
  async (mode) => {
    const read = new Set();
    for (const [name] of ranked.filter(([, plan]) => plan.mode === mode))
      await expectAsPinned(name, { wrapRules: (rules) => watched(rules, read) });

    const isPlayed = playsBy(mode);
    const declared = Object.keys(flattenRules(resolveRules(mode, "normal"))).filter(isPlayed);
    const readGroups = new Set(["camera", ...[...read].map(groupOf)]);
    expect(
      [...read].filter((path) => !isPlayed(path)),
      "Add these to content/played-rules.ts",
    ).toEqual([]);
    expect(
      declared.filter((path) => !readGroups.has(groupOf(path))),
      "The mode never reads these",
    ).toEqual([]);
  },
);

test.each(plans.filter(([, { isUnranked }]) => isUnranked).map(([name]) => name))(
  "%s plays as the simulation's version says",
  (name) => expectAsPinned(name),
);

test("the pin of every ability buys each one that it was made with, and reads every rule of its effect", async () => {
  const pin = readPin(filesOfPin("survival-every-ability", PIN_PLANS["survival-every-ability"]).run);
  const { abilities } = (await readUnbaked(Buffer.from(pin.recording, "base64"))).setup.spec.rules;
  const [read, bought] = [new Set(), new Set()];
  const onEvent = (event) => event.type === "pick" && bought.add(event.ability);
  await digestsOf(pin, { wrapRules: (rules) => watched(rules, read), onEvent });
  const effects = Object.keys(flattenRules(abilities)).filter((path) => !/\.(price|weight|forced|from|to)$/.test(path));

  expect([...bought].sort()).toEqual(Object.keys(abilities).sort());
  expect(effects.filter((path) => !read.has(`abilities.${path}`))).toEqual([]);
});

test("the tutorial's pin passes every lesson", async () => {
  const pin = readPin(filesOfPin("tutorial", PIN_PLANS.tutorial).run);

  expect(pin.row.outcome).toBe("won");
});
