import assert from "node:assert/strict";
import { quantile } from "../net/server-process.ts";
import type { Figure } from "../section.ts";
import { measureEndless } from "./endless.ts";
import { HordeScene } from "./scene.ts";

const [ENEMIES, SHOTS, SCALE] = [150, 300, 10];
/** This is long enough for the horde to close in, and for the code to be compiled. */
const SETTLING_TICKS = 1200;
const TURNS = 21;
/** A turn lasts one bar, so that every turn holds the same number of on-beat decisions. */
const TICKS_PER_TURN = 120;

/** Returns a function that plays so many ticks, and gives the mean time of a step in µs. */
function stage(scale: number, area: number): (ticks: number) => number {
  const counts = { heroes: 4, enemies: ENEMIES * scale, shots: SHOTS * scale };
  const scene = new HordeScene(counts.enemies, counts.shots, area);
  return (ticks) => {
    let total = 0;
    for (let count = 0; count < ticks; count++) {
      scene.refill();
      assert.deepEqual(scene.counts, counts);
      // The process's CPU clock would add the compiler's threads, in lumps far longer than a step.
      const startMs = performance.now();
      scene.step();
      total += 1000 * (performance.now() - startMs);
    }
    assert.equal(scene.view.outcome, undefined);
    return total / ticks;
  };
}

export function measure(): Promise<Figure[]> {
  const scenes = [stage(1, 1), stage(SCALE, SCALE), stage(SCALE, 1)];
  for (const play of scenes) play(SETTLING_TICKS);
  // The scenes take turns, so that all are measured under the same load.
  const turns = Array.from({ length: TURNS }, () => scenes.map((play) => play(TICKS_PER_TURN)));
  const medianOf = (scene: number): number =>
    quantile(
      turns.map((times) => times[scene] ?? NaN),
      0.5,
    );
  const [base, tenfold, packed] = [medianOf(0), medianOf(1), medianOf(2)];
  return Promise.resolve([
    { name: "Step time with four heroes, 150 enemies and 300 shots", value: base, unit: "µs" },
    {
      name: "At ten times the enemies and shots, on ten times the ground",
      value: tenfold / base,
      unit: "×",
      atMost: 12,
    },
    { name: "At ten times the enemies and shots, on the same ground", value: packed / base, unit: "×" },
    measureEndless(),
  ]);
}
