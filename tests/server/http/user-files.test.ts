import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { recordRun } from "../../../server/balance/run-record.ts";
import { planFrom, watchedRunFrom } from "../../../server/http/balance-requests.ts";
import { scratchFile } from "../cli/anchor.ts";

const moduleSpec = (file) => ({ file, moduleUrl: pathToFileURL(file).href });

test("a request cannot name a file as its bot, although the file is there and good", () => {
  const persona = scratchFile("p.yaml", "extends: expert");
  const module = scratchFile("b.mjs", "export default () => ({ act: () => ({}) })");
  const bots = [persona, module, `expert+${module}`, moduleSpec(module), { persona: "expert", file: persona }];

  for (const bot of bots) {
    expect(() => planFrom({ bots: [bot] }, [])).toThrow(expect.objectContaining({ name: "ZodError" }));
    expect(() => watchedRunFrom({ bot })).toThrow(expect.objectContaining({ name: "ZodError" }));
  }
  expect(planFrom({ bots: ["expert+no-dash+masher"] }, []).bots).toHaveLength(1);
});

test("a module in a stored job or room is not run, because no --bot named it", () => {
  const bot = moduleSpec(scratchFile("b.mjs", "export default () => ({ act: () => ({}) })"));
  expect(() => recordRun({ ...watchedRunFrom({}), bot }, 1)).toThrow("Only a module that --bot named may be run");
});
