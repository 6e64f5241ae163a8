import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { runExperiment } from "../../../server/balance/experiment.ts";
import { renderReport } from "../../../server/balance/report/report.ts";
import { parseLevel, textOfLevel } from "../../../server/levels/read.ts";
import { plan, SHORT, STALEMATE, usePool } from "./lab.ts";

const pool = usePool(1);

async function reportOf(fields, hooks = {}) {
  const result = await runExperiment(plan({ tunings: [SHORT], runs: 4, ...fields }), pool, hooks);
  const html = renderReport(result, "en");
  return { result, html, page: parseHTML(html).document };
}

const plotsIn = (page) => [...page.querySelectorAll("svg")].map((svg) => svg.getAttribute("aria-label"));

test("a comparison's report has every plot, says what changed, and fetches nothing", async () => {
  const { page, html } = await reportOf({ vs: { hero: { hp: 5 } } });
  expect(plotsIn(page)).toEqual([
    "Win rate",
    "What the change did",
    "Where runs end",
    "Damage by source",
    "HP over time",
    "Timing error",
  ]);
  expect(page.querySelector("header").textContent).toContain(`hero.hp ${SHORT.hero.hp} → 5`);
  expect(html).not.toMatch(/<script|<link|src=|href=|url\((?!#)|@import/);
});

test("a sweep's report names the worst, median and best seed of every value", async () => {
  const { page, result } = await reportOf({ sweeps: [{ path: "hero.hp", values: [5, 500] }] });
  const [cell] = result.cells;
  const named = [...page.querySelectorAll(".seeds [data-run]")].map((seed) =>
    JSON.parse(seed.getAttribute("data-run")),
  );
  const expected = [cell, ...cell.sweep.points].flatMap(({ seeds, tuning }) =>
    Object.values(seeds).map(({ seed }) => ({ seed, tuning })),
  );
  expect(named).toMatchObject(expected);
  expect(plotsIn(page)).toContain("Win rate by hero.hp");
});

test("several comparisons each have their changes, a colour and a row of figures", async () => {
  const { page } = await reportOf({ vs: [{ hero: { hp: 5 } }, { hero: { hp: 6 } }], runs: 1 });
  const rows = [...page.querySelectorAll(".figures .swatch")];
  expect(page.querySelector("header").textContent).toMatch(/vs 1hero.hp \d+ → 5vs 2hero.hp \d+ → 6/);
  expect(rows.slice(1).map((row) => row.textContent)).toEqual(["vs 1", "vs 2"]);
  expect(new Set(rows.map((row) => row.getAttribute("style"))).size).toBe(3);
});

test("a grid has a map of its first two rules for each value of the third, and counts no run twice", async () => {
  const sweeps = ["hero.hp", "hero.attack", "hero.speed"].map((path) => ({ path, values: ["*0.5", "*1"] }));
  const { page, html } = await reportOf({ sweeps, runs: 1 });
  const maps = [...page.querySelectorAll(".heat svg")];
  expect(maps.map((map) => map.querySelectorAll("rect title").length)).toEqual([4, 4]);
  expect(maps[0].textContent).toMatch(/hero\.attack.*hero\.hp/);
  expect(maps[0].getAttribute("aria-label")).toContain("hero.speed = ");
  expect(html).toContain("8 runs by bots");
  expect(html).not.toMatch(/NaN|undefined|Infinity|null/);
});

test("a level file's report says what changed among the level's own numbers", async () => {
  const level = parseLevel(textOfLevel("level1").replace(/^id: .*/m, "id: mine"), "mine.yaml");
  const vs = { mine: { gate: "+=10" } };
  const { page, result } = await reportOf({ modes: ["mine"], overrides: { level }, vs, runs: 1 });
  const [{ from }] = result.cells[0].vs.changes;
  expect(page.querySelector("header").textContent).toContain(`mine.gate ${from} → ${from + 10}`);
});

test("a built-in level's stages go by their names, and those of a level file by their goals", async () => {
  const level = parseLevel(textOfLevel("level1"), "level1.yaml");
  const firstPlace = async (fields) =>
    (await reportOf({ runs: 1, tunings: [], ...fields })).page.querySelector(".places summary span").textContent;

  expect([await firstPlace({}), await firstPlace({ overrides: { level, levelFile: "level1.yaml" } })]).toEqual([
    "A shooter",
    "rangedMinion",
  ]);
});

test("a file's name stays text", async () => {
  const name = `</span><script>alert("&amp;")</script><img src=x>.yaml`;
  const result = await runExperiment({ ...plan({ tunings: [SHORT], runs: 1 }), vs: [{ name, tuning: {} }] }, pool);
  const page = parseHTML(renderReport(result, "en", name)).document;
  expect(page.querySelector("script, img")).toBeNull();
  expect(page.querySelector("header").textContent).toContain(name);
});

test.each([
  ["one run that timed out unharmed", { tunings: [STALEMATE], runs: 1 }, {}, "No damage was taken"],
  ["no runs at all", {}, { signal: AbortSignal.abort() }, "Stopped early"],
])("a report of %s holds no broken number", async (_name, fields, hooks, words) => {
  const { html } = await reportOf(fields, hooks);
  expect(html).toContain(words);
  expect(html).not.toMatch(/NaN|undefined|Infinity|null/);
});
