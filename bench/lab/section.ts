import type { Figure } from "../section.ts";
import { measureBalance } from "./command.ts";
import { measureLiveRooms } from "./live-rooms.ts";

/** With this many runs, the second that a worker takes to start and compile is a small part of the total. */
const SPEED_RUNS = 10_000;
const WHOLE_RUNS = 100;
const [FEW_RUNS, MANY_RUNS] = [10_000, 100_000];
/** A frail hero starts beside the first minion, so that 100,000 runs take about a minute. */
const SHORT_RUNS = "--bot novice+no-dash --set hero.hp=1 --set level1.firstMinion=1250";

async function measureSpeed(): Promise<Figure[]> {
  const one = await measureBalance(`--runs ${SPEED_RUNS} --workers 1`);
  const two = await measureBalance(`--runs ${SPEED_RUNS} --workers 2`);
  const speed = one.simulatedSeconds / one.cpuSeconds;
  return [
    { name: "Level 1, bot included, simulated seconds per CPU second", value: speed, unit: "s/s", atLeast: 5000 },
    { name: "Two workers against one", value: one.wallSeconds / two.wallSeconds, unit: "×", atLeast: 1.7 },
  ];
}

/** `skilled` seldom loses, so nearly every run is a whole one, with the last hordes or the Warden in it. */
async function measureWholeRuns(mode: string, atLeast: number): Promise<Figure> {
  const flags = `--mode ${mode.toLowerCase()} --bot skilled --runs ${WHOLE_RUNS} --workers 1`;
  const { simulatedSeconds, cpuSeconds } = await measureBalance(flags);
  const name = `${mode}, whole solo runs, simulated seconds per CPU second`;
  return { name, value: simulatedSeconds / cpuSeconds, unit: "s/s", atLeast };
}

async function measureMemory(): Promise<Figure[]> {
  const { peakMb: few } = await measureBalance(`--runs ${FEW_RUNS} --workers 2 ${SHORT_RUNS}`);
  const { peakMb: many } = await measureBalance(`--runs ${MANY_RUNS} --workers 2 ${SHORT_RUNS}`);
  return [
    { name: "Peak memory at 10,000 short runs", value: few, unit: "MB" },
    { name: "Peak memory at 100,000 short runs", value: many, unit: "MB" },
    { name: "Memory at 100,000 runs against 10,000", value: many / few, unit: "×", atMost: 1.5 },
  ];
}

export async function measure(): Promise<Figure[]> {
  return [
    ...(await measureSpeed()),
    await measureWholeRuns("Survival", 500),
    await measureWholeRuns("Expedition", 1000),
    ...(await measureMemory()),
    ...(await measureLiveRooms()),
  ];
}
