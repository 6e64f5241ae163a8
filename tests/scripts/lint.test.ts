import { ESLint } from "eslint";
import typescript from "typescript-eslint";
import { expect, test } from "vitest";
import { ROOT } from "../server/cli/anchor.ts";

// These files are not on disk, so the type checker cannot see them. None of the rules under test needs it.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: typescript.configs.disableTypeChecked });

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

test.each([
  ["Date.now()", "no-restricted-globals"],
  ["new Date()", "no-restricted-globals"],
  ["performance.now()", "no-restricted-globals"],
  ["globalThis.Date", "no-restricted-globals"],
  ["process.hrtime()", "no-restricted-globals"],
  ["Math.random()", "no-restricted-properties"],
  ["Math.sin(1)", "no-restricted-properties"],
  ["Math.hypot(1, 2)", "no-restricted-properties"],
  ['Math["atan2"](1, 2)', "no-restricted-properties"],
  ["1.1 ** 0.3", "no-restricted-syntax"],
])("%s is banned in the simulation, the bots and shared code, and nowhere else", async (expression, rule) => {
  const code = `export const value = ${expression};`;

  for (const folder of ["server/sim/heroes", "server/bots", "shared/space", "content/enemies/gull"])
    expect(await brokenRules(`${folder}/sample.ts`, code)).toEqual([rule]);
  for (const folder of ["client/render", "server/rooms", "content/enemies/gull/look"])
    expect(await brokenRules(`${folder}/sample.ts`, code)).toEqual([]);
});

test("the simulation may use exact arithmetic, and only the hash from node:crypto", async () => {
  const using = (name) => `import { ${name} } from "node:crypto"; export const value = [${name}, Math.sqrt(2 ** 32)];`;

  expect(await brokenRules("server/sim/sample.ts", using("createHash"))).toEqual([]);
  expect(await brokenRules("server/sim/sample.ts", using("randomInt"))).toEqual(["no-restricted-syntax"]);
});

test.each([
  ["client/ui", "../../server/sim/world.ts"],
  ["client/net", "node:fs"],
  ["shared/hero", "../../client/frame.ts"],
  ["shared/hero", "../../server/sim/world.ts"],
  ["server/sim", "../bots/bot.ts"],
  ["server/sim", "../rooms/room.ts"],
  ["server/sim", "@colyseus/core"],
  ["server/sim", "node:fs"],
  ["server/sim", "../../content/catalog.ts"],
  ["server/sim/combat", "../enemies/actions.ts"],
  ["server/sim/state", "../simulation.ts"],
  ["shared/hero", "../../content/catalog.ts"],
  ["server/rooms", "../../content/enemies/hound/look.ts"],
  ["server/rooms", "../../generated/sounds.ts"],
  ["client/ui", "../../content/enemies/boss/behavior.ts"],
  ["content/enemies/gull", "./look.ts"],
  ["content/enemies/gull", "../../../server/game.ts"],
  ["content/enemies/gull/behavior", "../look.ts"],
  ["server/bots", "../sim/simulation.ts"],
  ["server/balance", "../cli/flags.ts"],
  ["server/rooms", "../../client/frame.ts"],
  ["server/http", "../../tests/helper.ts"],
])("%s may not import %s, in any form", async (folder, target) => {
  const forms = [
    `import "${target}";`,
    `export * from "${target}";`,
    `export type { Thing } from "${target}";`,
    `export const loading = import("${target}");`,
    `export type Thing = import("${target}").Thing;`,
  ];

  for (const code of forms) expect(await brokenRules(`${folder}/sample.ts`, code)).toEqual(["boundaries/one-way"]);
});

test.each([
  ["client/ui", "../../shared/time/ticks.ts"],
  ["server/sim/heroes", "../state/world.ts"],
  ["client/ui", "../../content/enemies/hound/definition.ts"],
  ["content/enemies/gull/look", "../../../../client/frame.ts"],
  ["server/bots", "../../shared/random.ts"],
  ["server/rooms", "../sim/simulation.ts"],
  ["server/balance", "../bots/bot.ts"],
])("%s may import %s", async (folder, target) => {
  expect(await brokenRules(`${folder}/sample.ts`, `import "${target}";`)).toEqual([]);
});

test.each(["client/sample.tsx", "server/sample.ts", "tests/sample.test.ts"])("`any` is banned in %s", async (file) => {
  expect(await brokenRules(file, "export const value: any = 1;")).toEqual(["@typescript-eslint/no-explicit-any"]);
});
