import assert from "node:assert/strict";
import type { Figure } from "../section.ts";
import { HordeScene } from "./scene.ts";

const [ENEMIES, SHOTS, SCALE] = [150, 300, 10];
/** Long enough for the horde to close in, and for the code to be compiled. */
const SETTLING_TICKS = 600;
const TURNS = 16;
const TICKS_PER_TURN = 60;

function cpuMicroseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** Returns a function that plays so many ticks, and gives the mean CPU time of a step, less that of reading the clock. */
function stage(scale: number, area: number): (ticks: number) => number {
  const counts = { heroes: 4, enemies: ENEMIES * scale, shots: SHOTS * scale };
  const scene = new HordeScene(counts.enemies, counts.shots, area);
  return (ticks) => {
    let total = 0;
    for (let count = 0; count < ticks; count++) {
      scene.refill();
      assert.deepEqual(scene.counts, counts);
      total += cpuMicroseconds(() => scene.step()) - cpuMicroseconds(() => undefined);
    }
    assert.equal(scene.view.outcome, undefined);
    return total / ticks;
  };
}

export function measure(): Promise<Figure[]> {
  const scenes = [stage(1, 1), stage(SCALE, SCALE), stage(SCALE, 1)];
  for (const play of scenes) play(SETTLING_TICKS);
  // They take turns, so that all meet the same load.
  const turns = Array.from({ length: TURNS }, () => scenes.map((play) => play(TICKS_PER_TURN)));
  const meanOf = (scene: number): number => turns.reduce((sum, times) => sum + (times[scene] ?? NaN), 0) / TURNS;
  const [base, tenfold, packed] = [meanOf(0), meanOf(1), meanOf(2)];
  return Promise.resolve([
    { name: "Step time with four heroes, 150 enemies and 300 shots", value: base, unit: "µs" },
    {
      name: "At ten times the enemies and shots, on ten times the ground",
      value: tenfold / base,
      unit: "×",
      atMost: 12,
    },
    { name: "At ten times the enemies and shots, on the same ground", value: packed / base, unit: "×" },
  ]);
}
