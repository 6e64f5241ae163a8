import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium } from "../support/launch.ts";
import { findFaults } from "./find-faults.ts";

let browser: Browser;
let page: Page;

beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage({ viewport: { width: 320, height: 240 } });
});
afterAll(() => browser.close());

/**
 * A screen with no faults: a list that scrolls under a sticky bar, a label for screen readers, and a part of the HUD.
 */
const SCREEN = `
  <style>
    body { margin: 0; overflow: hidden; font: 14px sans-serif }
    #screens { position: fixed; inset: 0 }
    .list { height: 150px; overflow-y: auto }
    .card { width: 200px; margin-bottom: 300px; background: grey }
    .bar { position: sticky; bottom: 0; background: grey }
    .unseen { position: absolute; clip-path: inset(50%) }
    .sheet, [data-hud] { position: absolute; inset: 200px 0 0 }
    svg { display: block; width: 100px }
  </style>
  <div data-hud="track"></div>
  <div id="screens">
    <div class="list">
      <div class="card"><p>Regeneration</p><button class="buy">Buy</button></div>
      <button class="last">Last</button>
      <div class="bar">Bar<span class="unseen">Label</span></div>
    </div>
    <svg viewBox="0 0 100 20"><text y="15">Attack</text></svg>
    <div class="sheet"></div>
  </div>`;

async function faultsWith(style: string): Promise<string[]> {
  await page.setContent(`${SCREEN}<style>${style}</style>`);
  return page.evaluate(findFaults, { smallestPx: 11, inSight: ".buy", keptClear: "[data-hud]" });
}

test("a sound screen has no faults, though some of it must be scrolled to", async () => {
  expect(await faultsWith("")).toEqual([]);
});

test.each([
  ['off the screen: "Regeneration"', ".card { margin-left: -30px }"],
  ['off the screen: "Regeneration"', ".card { margin-left: 290px }"],
  ['clipped: "Regeneration"', "p { width: 50px; overflow: hidden; text-overflow: ellipsis }"],
  ['clipped: "Regeneration"', "p { height: 8px; overflow: hidden }"],
  ['clipped: "Regeneration"', ".card { width: 50px }"],
  ["spills: <button.buy>", ".buy { margin-left: 190px }"],
  ['covered: "Regeneration"', ".sheet { inset: 0 250px 90px 0; background: black; pointer-events: none }"],
  ['covered: "Regeneration"', "svg { position: absolute; top: 12px }"],
  ['covered: "Last"', ".bar { position: relative; margin-top: -20px; height: 20px }"],
  ["out of reach: <button.buy>", ".sheet { inset: 0 }"],
  ["out of reach: <button.buy>", ".buy { pointer-events: none }"],
  ["out of reach: <button.last>", ".list { overflow: hidden }"],
  [
    "out of reach: <button.last>",
    ".list { display: flex; flex-direction: column; justify-content: end } .list > * { flex: none } .last { order: -1 }",
  ],
  ["below the fold: <button.buy>", "p { margin-bottom: 200px }"],
  ['hidden: "Regeneration"', "p { display: none }"],
  ['hidden: "Regeneration"', "p { opacity: 0 }"],
  ['hidden: "Regeneration"', "p { font-size: 0 }"],
  ['clipped: "Regeneration"', "p { clip-path: inset(50%) }"],
  ['small: "Regeneration"', "p { font-size: 10.9px }"],
  ['small: "Attack"', "svg { width: 70px }"],
  ['broken word: "Regeneration"', "p { width: 50px; overflow-wrap: anywhere }"],
  ["over the HUD: <div.sheet>", ".sheet { inset: 180px 0 35px; background: black }"],
])("it reports %s given %s", async (fault, style) => {
  expect(await faultsWith(style)).toContainEqual(expect.stringContaining(fault));
});
