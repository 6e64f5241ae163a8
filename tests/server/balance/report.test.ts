import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { runExperiment } from "../../../server/balance/experiment.ts";
import { renderReport } from "../../../server/balance/report/report.ts";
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
  const named = [...page.querySelectorAll("[data-run]")].map((seed) => JSON.parse(seed.getAttribute("data-run")));
  const expected = [cell, ...cell.sweep.points].flatMap(({ seeds, tuning }) =>
    Object.values(seeds).map(({ seed }) => ({ seed, tuning })),
  );
  expect(named).toMatchObject(expected);
  expect(plotsIn(page)).toContain("Win rate by hero.hp");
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
