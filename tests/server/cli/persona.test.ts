import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { parsePersona } from "../../../server/cli/persona-file.ts";
import { changed } from "../replay/files.ts";
import { scratchDir, scratchFile } from "./anchor.ts";
import { outputOf } from "./output.ts";

/** As if another version had made it, so that only its timing is fitted and no bot has to play. */
const timingOnly = (file) => changed(changed(file, "setup", { simulation: "0", hash: "0" }), "run", { kills: 999 });

const tunings = [{ hero: { hp: 100_000 } }];
const person = timingOnly(
  await recordingOf(playedRun({ traits: { biasMs: 30, deviationMs: 6 }, tunings, ticks: 2400 })),
);
const idle = await recordingOf(playedRun({ ticks: 60 }));
const fit = (...args) => outputOf(["persona", "fit", ...args]);

test("a folder's recordings are fitted, and each that adds nothing is named with its reason", async () => {
  const dir = scratchDir();
  const byBot = playedRun({ ticks: 600, seed: 2 });
  const files = {
    "a.anchor": person,
    "broken.anchor": person.subarray(0, 999),
    "bot.anchor": await recordingOf({ ...byBot, players: [{ ...byBot.players[0], bot: "expert" }] }),
    "idle.anchor": idle,
    "more/copy.anchor": changed(person, "run", { id: "x".repeat(22) }),
    "notes.txt": "",
    "tutorial.anchor": await recordingOf(playedRun({ mode: "tutorial", ticks: 60 })),
  };
  mkdirSync(join(dir, "more"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), content);
  const result = JSON.parse((await fit(dir, "--json")).stdout);

  expect(result).toMatchObject({ recordings: 1, timingOnly: 1, biasMs: expect.closeTo(30, -1) });
  expect(Object.fromEntries(result.skipped.map(({ file, reason }) => [file.slice(dir.length + 1), reason]))).toEqual({
    "broken.anchor": "unreadable",
    "bot.anchor": "botsOnly",
    "idle.anchor": "noPresses",
    "more/copy.anchor": "duplicate",
    "tutorial.anchor": "practice",
  });
});

test("traits that the recordings cannot tell are named, and left out of the persona file", async () => {
  const out = join(scratchDir(), "fitted.yaml");
  const { stdout } = await fit(scratchFile("run.anchor", person), "--out", out);

  expect(stdout.match(/(?<=cannot tell )\w+/g)).toEqual(["reactionMs", "aimError", "lapses", "judgement"]);
  expect(parsePersona(readFileSync(out, "utf8"), out)).toMatchObject({
    persona: expect.stringMatching(/skilled|expert/),
  });
  expect(parsePersona(readFileSync(out, "utf8"), out).traits).toEqual({
    biasMs: expect.closeTo(30, -1),
    deviationMs: expect.closeTo(6, -1),
  });
});

test("a named file that is no recording, nothing to fit, or an --out that is no YAML, is refused", async () => {
  const [good, out] = [scratchFile("run.anchor", person), join(scratchDir(), "fitted.yaml")];

  await expect(fit(good, scratchFile("bad.anchor", "text"), "--out", out)).rejects.toThrow(
    "bad.anchor: this is not an",
  );
  await expect(fit(good, "missing.anchor")).rejects.toThrow("missing.anchor: no such file");
  await expect(fit(scratchDir())).rejects.toThrow("the folder has no .anchor file");
  await expect(fit(scratchFile("idle.anchor", idle), "--out", out)).rejects.toThrow(/can be fitted.*no graded press/);
  await expect(fit(good, "--out", good)).rejects.toThrow("must end in .yaml or .yml");
  expect(existsSync(out)).toBe(false);
});
