import { expect, test } from "vitest";
import { parseDraft } from "../../client/lab/state/draft-schema.ts";

test("a stored draft loses only its bad values, and the rules that no longer exist", () => {
  const sweep = { path: "hero.gone", low: 1, high: 2, steps: 5 };
  const stored = { modes: [], runs: "many", seed: 7, edits: { "hero.hp": 80, "hero.gone": 1 }, sweeps: [sweep] };

  expect(parseDraft(stored)).toEqual({ ...parseDraft(undefined), seed: 7, edits: { "hero.hp": 80 } });
});

test("a draft of the first release keeps its one sweep", () => {
  const sweep = { path: "hero.hp", low: 1, high: 2, steps: 5 };
  expect(parseDraft({ sweep }).sweeps).toEqual([sweep]);
});
