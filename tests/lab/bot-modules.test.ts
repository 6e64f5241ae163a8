import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { launch, ROOT, scratchDir, scratchFile } from "../server/cli/anchor.ts";
import { serve, until } from "../server/rooms/harness.ts";

const EXAMPLE = join(ROOT, "examples/bot.mjs");
/** The first minion starts beside a frail hero, so a run is over in seconds. */
const SHORT = ["--set", "level1.firstMinion=1250", "--set", "hero.hp=1"];

/** One dash wins this level. */
const GIFT = `
id: gift
view: top
setting: plaza
music: level1
tempo: { bpm: 120, beatsPerBar: 4 }
terrain: { left: 0, right: 1400, top: 0, bottom: 900 }
entrance: { x: 300 }
stages: [{ goal: dash, until: { type: acts, count: 1, act: dash } }]
words: { en: { name: Gift, goals: { dash: { label: Dash } } } }
`;

const start = (...args) => launch(process.execPath, [join(ROOT, "bin/anchor-game.cjs"), ...args]);

async function json(...args) {
  const { stdout, ...rest } = await start(...args, "--json").ended;
  return { result: JSON.parse(stdout), ...rest };
}

const acting = (body, name = "mine.mjs") => scratchFile(name, `export default () => ({ act(seen) { ${body} } });`);

test("the example wins Level 1 on Easy, and its run is recorded and repeated like any other", async () => {
  const bot = join(scratchDir(), "it's a+b.mjs");
  const [rows, recording] = [join(scratchDir(), "rows.ndjson"), join(scratchDir(), "run.anchor")];
  cpSync(EXAMPLE, bot);
  const flags = ["--bot", bot, "--difficulty", "easy"];
  const { result, status } = await json("balance", ...flags, "--runs", "5", "--workers", "1", "--out", rows);
  const row = JSON.parse(readFileSync(rows, "utf8").split("\n")[2]);
  const command = row.command.replace("anchor-game", `"$0" bin/anchor-game.cjs`);
  const repeated = await launch("sh", ["-c", `${command} --json --record "$1"`, process.execPath, recording]).ended;

  expect([status, result.cells[0].wins]).toEqual([0, 5]);
  expect(JSON.parse(repeated.stdout)).toMatchObject({ bot, seed: 3, hash: row.hash });
  expect((await json("replay", "verify", recording)).result.verified).toBe(true);
});

test("every kind of fault ends only its own run, is counted, and names the file, the tick and the cause", async () => {
  const faults = [
    ["throw new RangeError('oops\\n\\x1b[2J')", "act threw RangeError: oops [2J (line 1)"],
    ["throw null", "act threw null"],
    ["for (;;);", "act hung: it did not finish within 2 s"],
    ["for (const all = []; ; ) all.push(0.5)", "act hung"],
    ["process.exit(0)", "act called process.exit(0)"],
    ["return", "act returned undefined, but an input must be an object"],
    ["return new Map()", "but an input must be an object"],
    ["return { moveX: NaN }", "act returned { moveX: NaN }, but moveX must be a finite number"],
    ["return { movex: 1 }", "the unknown field 'movex'"],
    ["return new Promise(() => {})", "act returned a promise"],
  ];
  const cases = faults.map(([code], index) => `case ${2 * index}: ${code};`).join(" ");
  // A hang replaces the thread, and so this counts its runs in a file.
  const counter = JSON.stringify(scratchFile("runs", ""));
  const bot = scratchFile(
    "mine.mjs",
    `import fs from "node:fs"; export default () => { const run = fs.statSync(${counter}).size; fs.appendFileSync(${counter}, "x"); return { act({ tick }) { if (tick === 90) switch (run) { ${cases} } return {}; } }; };`,
  );
  const out = join(scratchDir(), "rows.ndjson");
  const flags = ["--bot", `${bot},novice`, "--runs", "20", "--workers", "1", "--out", out, ...SHORT];
  const { result, status, stderr } = await json("balance", ...flags);
  const rows = readFileSync(out, "utf8").trim().split("\n").map(JSON.parse);
  const own = rows.filter((row) => row.bot === bot);

  expect(status).toBe(1);
  expect(result.cells).toMatchObject([
    { runs: 20, losses: 20, faults: { runs: 10, first: { seed: 1 } } },
    { runs: 20 },
  ]);
  expect(result.cells[1].faults).toBeUndefined();
  expect(stderr).toContain(`error: seed 1 counts as lost: ${bot}: at tick 90, for hero 1, act threw RangeError`);
  faults.forEach(([, cause], index) => {
    expect(own[2 * index]).toMatchObject({ outcome: "lost", seconds: expect.closeTo(89 / 60, 2) });
    expect(own[2 * index].error).toContain(`${bot}: at tick 90, for hero 1, `);
    expect(own[2 * index].error).toContain(cause);
    expect(own[2 * index + 1].seconds).toBeGreaterThan(2);
  });
});

test("an import, a default export or a choice that fails ends its own runs too", async () => {
  const faults = {
    "await new Promise(() => {}); export default 1": "before tick 0, its import hung: it did not finish within 10 s",
    "JSON.parse('{'); export default 1": "before tick 0, its import threw SyntaxError",
    "export default async () => { throw new Error('no model') }": "its default export threw Error: no model",
    "export default () => ({ step() {} })": "which is not a bot",
    "export default () => ({ act: () => ({}), choose: () => ({ type: 'buy', ability: 'x' }) })": "choose returned",
  };
  const bots = Object.keys(faults).map((code) => scratchFile("mine.mjs", code));
  const flags = ["--mode", "survival", "--set", "survival.firstRoundBars=1", "--runs", "1", "--workers", "1"];
  const { result, status } = await json("balance", "--bot", bots.join(), ...flags);

  expect(status).toBe(1);
  expect(result.cells.map((cell) => cell.faults.first.fault)).toEqual(
    Object.values(faults).map((cause) => expect.stringContaining(cause)),
  );
});

test.each([
  ["export default () => ({", "SyntaxError"],
  ["export const act = () => ({})", "Its default export is undefined"],
  ["import 'no-such-package'", "Cannot find package"],
])("a file that is no bot is refused before any run: %s", async (code, problem) => {
  const { status, stdout, stderr } = await start("balance", "--bot", scratchFile("mine.mjs", code)).ended;
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(new RegExp(`^error: .*mine.mjs.*${problem}.*\n$`));
});

test("what it prints goes to standard error, and what it changes is its own", async () => {
  const body = (meddling) => `export default ({ rules }) => ({ act(seen) {
    const input = { moveX: Math.random(), presses: seen.beat.isNow ? ["strike"] : [] };
    ${meddling}
    return input;
  } });`;
  const meddling = `rules.hero.attack = rules.hero.gun.range = seen.hero.hp = seen.bounds.right = seen.tick = 1e6;
    if (seen.timeMs < 20) console.log("a line"), process.stdout.write("another\\n");`;
  const play = (code) => json("sim", "--party", "2", "--latency", "80", "--bot", scratchFile("mine.mjs", code));
  const [honest, meddler] = [await play(body("")), await play(body(meddling))];

  expect(meddler).toMatchObject({ status: 0, result: { hash: honest.result.hash } });
  expect(meddler.stderr).toBe("a line\nanother\n".repeat(2));
});

test("sim prints the trace up to a fault, and exits 1", async () => {
  const bot = acting("if (seen.tick === 200) throw 1; return { presses: seen.beat.isNow ? ['dash'] : [] };");
  const { status, stdout, stderr } = await start("sim", "--events", "--bot", bot).ended;

  expect([status, stderr]).toEqual([1, `error: ${bot}: at tick 200, for hero 1, act threw 1\n`]);
  expect(stdout.split("\n").filter((line) => line.includes('"perfect"'))).toHaveLength(3);
});

test("a long run of many inputs arrives whole, and a bot with no choose goes through the upgrade steps", async () => {
  const bot = acting("return { moveX: Math.random() - 0.5, aimY: Math.random(), presses: ['anchor'] };");
  const rules = ["survival.rounds=2", "survival.firstRoundBars=15", "survival.lastRoundBars=15", "hero.hp=1e9"].flatMap(
    (rule) => ["--set", rule],
  );
  const { status, result } = await json("sim", "--mode", "survival", "--party", "2", "--bot", bot, ...rules);

  expect([status, result.outcome]).toEqual([0, "won"]);
  expect(result.seconds).toBeLessThan(80);
});

test("a process that is suspended for longer than the limit does not blame its bot", async () => {
  const bot = acting(`if (seen.tick === 9) {
    console.log("stopping");
    process.kill(process.pid, "SIGSTOP");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
  } return {};`);
  const { child, ended } = start("sim", "--bot", bot, ...SHORT);
  await until(() => readFileSync(`/proc/${child.pid}/stat`, "utf8").includes(") T "));
  await new Promise((resume) => setTimeout(resume, 2500));
  child.kill("SIGCONT");
  expect(await ended).toMatchObject({ status: 0, stderr: "stopping\n" });
});

test("tune searches with a module", async () => {
  const flags = ["--vary", "hero.hp=1..3000", "--win-rate", "100%", "--tolerance", "25%", "--runs", "10"];
  const out = join(scratchDir(), "tuned.yaml");
  const { status } = await json(
    "tune",
    "--bot",
    EXAMPLE,
    "--difficulty",
    "easy",
    ...flags,
    "--workers",
    "1",
    "--out",
    out,
  );
  expect(status).toBe(0);
  expect(readFileSync(out, "utf8")).toContain(EXAMPLE);
});

test("in exploits a persona file plays the search, and a module is the baseline of mindless play", async () => {
  const persona = scratchFile("our team.yaml", "extends: skilled");
  const module = acting("throw 1;");
  const level = scratchFile("gift.yaml", GIFT);
  const flags = ["--level", level, "--only", "mindless", "--first", "--runs", "5000", "--workers", "1"];
  const [[played], [compared]] = [
    (await json("exploits", "--bot", persona, ...flags)).result.found,
    (await json("exploits", "--bot", module, ...flags)).result.found,
  ];

  expect(played.description).toContain(persona);
  expect(played.command).toContain(`--bot '${persona}+move:`);
  expect(compared.baselineCommand).toContain(`--bot ${module} `);
  expect(compared.baselineWinRate).toBe(0);
});

test("on a server a module steers its hero as a custom bot, and leaves its seat when it fails", async (context) => {
  const { server, worldOf } = await serve(context);
  const bot = acting("if (seen.hero.maxHp === 777) throw new Error('enough'); return { moveX: -1 };");
  const { ended } = start("bot", server.url, "--bot", bot);
  const party = await until(() => server.rooms.list().rooms[0]);
  const { heroes, terrain } = worldOf({ party });
  await until(() => heroes[0]?.x === terrain.left);
  heroes[0].maxHp = 777;
  const { status, stderr } = await ended;

  expect(party.seats).toMatchObject([{ name: "custom bot" }]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/mine\.mjs: at tick \d+, for hero 1, act threw Error: enough/);
});

test("an editor checks a bot against the types in the installed package", () => {
  const project = scratchDir();
  for (const file of ["package.json", ...manifest.files.filter((path) => path.endsWith(".d.ts"))])
    cpSync(join(ROOT, file), join(project, "node_modules/anchor-game", file));
  const example = readFileSync(EXAMPLE, "utf8");
  writeFileSync(join(project, "good.mjs"), example);
  writeFileSync(join(project, "bad.mjs"), example.replace("hero.canDash", "hero.seed"));
  const flags = "--noEmit --checkJs --noImplicitAny false --module nodenext --lib es2022 good.mjs bad.mjs".split(" ");
  const check = () => execFileSync(join(ROOT, "node_modules/.bin/tsc"), flags, { cwd: project, encoding: "utf8" });

  expect(check).toThrow(expect.objectContaining({ stdout: expect.stringMatching(/^bad\.mjs.*'seed'.*'Hero'.*\n$/) }));
});
