import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { anchor, launch, ROOT, scratchDir, start } from "../server/cli/anchor.ts";

const COMMAND = join(ROOT, "scripts/anchor.cjs");
const PATIENT = { timeout: 50_000 };

const readRows = (path) => parse(readFileSync(path), { columns: true, bom: true });

test("every output is written, the same on any number of workers, and Python reads the rows", async () => {
  const cwd = scratchDir();
  const names = ["=1+1, 简单.yaml", "b.yaml"];
  names.forEach((name, index) => writeFileSync(join(cwd, name), `hero.hp: "*0.${index + 1}"`));
  const flags = ["balance", "--bot", "novice,average", "--runs", "25", ...names.flatMap((name) => ["--vs", name])];
  const outs = ["runs.CSV", "runs.ndjson", "result.json", "report.html"].flatMap((name) => ["--out", name]);
  const { status, stdout, stderr } = await anchor([...flags, ...outs, "--workers", "3", "--json"], { cwd });
  await anchor([...flags, "--out", "alone.csv", "--workers", "1"], { cwd });
  const read = (name) => readFileSync(join(cwd, name), "utf8");

  expect(status, stderr).toBe(0);
  expect(read("result.json")).toBe(stdout);
  expect(read("report.html")).toContain(names[0]);
  expect(read("alone.csv")).toBe(read("runs.CSV"));
  const script = `import csv, json
rows = list(csv.DictReader(open("runs.CSV", encoding="utf-8-sig", newline="")))
lines = [json.loads(line) for line in open("runs.ndjson", encoding="utf-8")]
print(json.dumps([len(rows), len(lines), rows[1]["variant"], lines[1]["variant"]]))`;
  const counted = JSON.parse(execFileSync("python3", ["-c", script], { cwd, encoding: "utf8" }));
  expect(counted).toEqual([150, 150, `'${names[0]}`, names[0]]);
});

test("a row's command, typed into a shell, repeats its run", async () => {
  const cwd = scratchDir();
  writeFileSync(join(cwd, "it's me.yaml"), "extends: novice\nbiasMs: 5");
  const flags = "--mode survival --party 2 --latency 80 --bpm 100 --set hero.hp=x0.2 --set survival.rounds=3";
  const more = ["--bot", "it's me.yaml+no-dash", "--abilities", "--runs", "1", "--workers", "1", "--out", "runs.csv"];
  const { status, stderr } = await anchor(["balance", ...flags.split(" "), ...more], { cwd });
  expect(status, stderr).toBe(0);

  const rows = readRows(join(cwd, "runs.csv")).slice(0, 2);
  expect(rows.map(({ kind }) => kind)).toEqual(["baseline", "abilities"]);
  for (const { command, hash } of rows) {
    const line = `${command.replace("anchor-game", '"$0" "$1"')} --json`;
    const { stdout } = await launch("sh", ["-c", line, process.execPath, COMMAND], { cwd }).ended;
    expect(JSON.parse(stdout).hash).toBe(hash);
  }
});

test("rows reach the file while the runs go on, and Ctrl-C leaves those that the result counts", async () => {
  const out = join(scratchDir(), "runs.csv");
  const { child, ended } = start([..."balance --bot novice,expert --runs 1000000 --json --out".split(" "), out]);
  await expect.poll(() => existsSync(out) && statSync(out).size, PATIENT).toSatisfy((size) => size > 8000);
  child.kill("SIGINT");

  const { status, stdout } = await ended;
  const { cells } = JSON.parse(stdout);
  const rows = readRows(out);
  expect(status).toBe(0);
  expect(cells.map(({ bot }) => rows.filter((row) => row.bot === bot).length)).toEqual(cells.map(({ runs }) => runs));
});

test("a disk that fills up stops the runs, keeps whole rows, and still gives the results so far", async () => {
  const cwd = scratchDir();
  const line = 'ulimit -f 16; exec "$0" "$1" balance --runs 1000000 --workers 1 --json --out runs.csv';
  const args = ["-c", line, process.execPath, join(ROOT, "bin/anchor-game.cjs")];
  const { status, stdout, stderr } = await launch("sh", args, { cwd }).ended;

  expect(status).toBe(2);
  expect(stderr).toContain("error: --out: cannot write runs.csv: file too large");
  expect(JSON.parse(stdout).interrupted).toBe(true);
  expect(readFileSync(join(cwd, "runs.csv"), "utf8")).toMatch(/--seed \d+0\n$/);
});

test("a bot's own error is in its run's row, as text, and in the table and the report", async () => {
  const cwd = scratchDir();
  writeFileSync(join(cwd, "=bot.mjs"), 'export default () => ({ act() { throw new Error("<b>坏了</b>"); } });');
  const flags = "balance --bot =bot.mjs --runs 2 --workers 1 --out runs.csv --out report.html".split(" ");
  const { status, stdout } = await anchor(flags, { cwd });

  expect(status).toBe(1);
  const row = { bot: "'=bot.mjs", outcome: "lost", causeOfDeath: "", error: expect.stringContaining("坏了") };
  expect(readRows(join(cwd, "runs.csv"))).toMatchObject([row, row]);
  expect(stdout).toMatch(/count as lost: 2\. The first, on seed 1: .*坏了/);
  expect(readFileSync(join(cwd, "report.html"), "utf8")).toContain("&lt;b&gt;坏了");
});
