import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { expect, test } from "vitest";
import { MODES } from "../../../content/catalog.ts";
import { anchor, launch, refusal, ROOT, scratchFile, start } from "./anchor.ts";

test.each([
  [["simm"], "unknown command 'simm' (Did you mean sim?)"],
  [["sim", "--sed", "3"], "unknown option '--sed'"],
  [["sim", "extra"], 'too many arguments: "extra" follows no flag'],
  [["replay", "verify", "a", "b"], 'too many arguments: "b"'],
  [["sim", "--seed"], "argument missing"],
  [["sim", "--seed", "1.5"], "Give a whole number from 0 to 4294967295."],
  [["sim", "--party", "5"], "Give a whole number from 1 to 4."],
  [
    ["sim", "--difficulty", "two\nlines\u001b[31m"],
    "'two lines [31m' is invalid. Choose from: 1 to 9, or easy (2), normal (5) or hard (8).",
  ],
  [["sim", "--bot", "expert+lazy"], '"lazy" is not a restriction'],
  [["sim", "--mode", "voyage"], `Choose from: ${MODES.ids.join(", ")}.`],
  [["sim", "--events", "--json"], "cannot be used with"],
  [["sim", "--tuning", "absent.yaml"], "absent.yaml: no such file or directory"],
  [["sim", "--set", "hero.hp=lots"], "Give a path and a number"],
  [["sim", "--set", "hero.hpp=1"], 'Did you mean "hero.hp"?'],
])("%j is refused in one line that names the cause", async (args, cause) => {
  expect(await refusal(args)).toContain(cause);
});

test("--help and --version print to standard output and succeed", async () => {
  const { version } = JSON.parse(readFileSync(`${ROOT}/package.json`, "utf8"));

  expect(await anchor(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Usage: anchor-game") });
  expect(await anchor(["--version"])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test("a reader that closes the pipe ends the command quietly", async () => {
  const { child, ended } = start(["sim", "--events"]);
  child.stdout.destroy();

  expect(await ended).toMatchObject({ status: 0, stderr: expect.not.stringMatching(/EPIPE|\bat /) });
});

test("under npm, a relative path starts from where the user stands", async () => {
  const file = scratchFile("frail.yaml", "hero: { hp: 7 }");
  const args = ["--prefix", ROOT, "run", "-s", "anchor", "--", "rules", "--json", "--tuning", basename(file)];
  const { stdout } = await launch("npm", args, { cwd: dirname(file) }).ended;

  expect(JSON.parse(stdout).hero.hp).toBe(7);
});

test("under npm, a flag that npm took for itself is answered with the cure", async () => {
  const { stderr } = await launch("npm", "run -s anchor sim --mode survival".split(" "), { cwd: ROOT }).ended;
  expect(stderr).toContain('"survival" follows no flag. With npm, put -- before the first flag.');
});
