import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import exampleBot from "../../examples/bot.mjs";
import { launch, ROOT, scratchFile } from "../server/cli/anchor.ts";

const COMMAND = join(ROOT, "bin/anchor-game.cjs");

function env(...flags) {
  const child = spawn(process.execPath, [COMMAND, "env", ...flags]);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  onTestFinished(() => void child.kill());
  const ask = async (request) => {
    child.stdin.write(`${typeof request === "string" ? request : JSON.stringify(request)}\n`);
    return JSON.parse((await answers.next()).value);
  };
  return { child, ask };
}

test("a program on env and a module in sim that answer alike play the same run, over a slow link too", async () => {
  const flags = ["--seed", "9", "--latency", "120", "--bpm", "133", "--set", "enemies.boss.hp=500"];
  const { ask } = env(...flags);
  const bot = exampleBot();
  let answer = await ask({ reset: {} });
  while (!answer.infos[1].outcome) answer = await ask({ step: { 1: bot.act(answer.observations[1]) } });
  const sim = await launch(process.execPath, [COMMAND, "sim", "--json", "--bot", "examples/bot.mjs", ...flags]).ended;

  expect(JSON.parse(sim.stdout)).toMatchObject({ outcome: answer.infos[1].outcome, hash: answer.infos[1].hash });
});

test("bad lines get one answer each, and the end of the input ends it with status 0", async () => {
  const { child, ask } = env();
  await ask({ reset: {} });
  expect((await ask("x".repeat(3_000_000))).error).toContain("at most");
  expect((await ask("[".repeat(30_000) + "]".repeat(30_000))).error).toContain("must be an object");
  expect((await ask('{"step": {}}\r')).observations[1].tick).toBe(2);
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("a module plays the other seats, and its fault truncates that run alone", async () => {
  const bot = scratchFile(
    "ally.mjs",
    `export default ({ heroId }) => ({ act({ tick }) {
      console.log("noise");
      if (tick > 150) process.exit(heroId);
      return { moveX: 1 };
    } });`,
  );
  const { child, ask } = env("--party", "2", "--bot", bot, "--frame-skip", "50");
  const stderr = text(child.stderr);
  for (const seed of [1, 2]) {
    const answers = [await ask({ reset: { seed } })];
    while (!answers.at(-1).truncations[1]) answers.push(await ask({ step: {} }));
    const xs = answers.map(({ observations }) => observations[1].allies[0].position.x);

    expect(xs.at(-1)).toBeGreaterThan(xs[0]);
    expect(answers.at(-1).infos[1].fault).toBe(`${bot}: at tick 151, for hero 2, act called process.exit(2)`);
  }
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([1, null]);
  expect((await stderr).match(/^error: .*at tick 151/gm)).toHaveLength(2);
});

test("the Python example keeps to PettingZoo's parallel API", async () => {
  const { status, stderr } = await launch("python3", ["-B", "tests/lab/anchor_env_test.py"]).ended;
  expect(stderr).toMatch(/Ran 5 tests.*\n\nOK\n$/);
  expect(status).toBe(0);
});

test("the Python example plays a run by itself", async () => {
  const flags = ["--mode", "survival", "--frame-skip", "10", "--set", "hero.hp=1"];
  const { stdout } = await launch("python3", ["examples/anchor_env.py", ...flags]).ended;
  expect(stdout).toMatch(/^lost after \d+ steps, with a reward of -\d/);
});
