import { availableParallelism, cpus, loadavg } from "node:os";
import { Argument, Command } from "commander";
import type { Figure, BenchSection } from "./section.ts";

const SECTIONS: Record<string, () => Promise<BenchSection>> = {
  link: () => import("./net/link.ts"),
  link60: async () => (await import("./net/link.ts")).atTempo(60),
  link180: async () => (await import("./net/link.ts")).atTempo(180),
  "link-level5": async () => (await import("./levels/fairness.ts")).inLevel("level5"),
  "link-level6": async () => (await import("./levels/fairness.ts")).inLevel("level6", 160),
  "level-rooms": () => import("./levels/rooms.ts"),
  "level-frames": () => import("./levels/frames.ts"),
  room: () => import("./net/room.ts"),
  release: () => import("./release/level1.ts"),
  "release-arena": () => import("./release/arena.ts"),
  "release-rooms": () => import("./release/rooms.ts"),
  "release-fairness": () => import("./release/fairness.ts"),
  encoding: () => import("./net/encoding.ts"),
  arena: () => import("./net/arena.ts"),
  barrage: () => import("./net/barrage.ts"),
  dodging: () => import("./net/dodging.ts"),
  crowd: () => import("./net/crowd.ts"),
  step: () => import("./step/section.ts"),
  capacity: () => import("./hosting/capacity.ts"),
  recovery: () => import("./recovery/section.ts"),
  heap: () => import("./hosting/heap.ts"),
  cluster: () => import("./cluster/section.ts"),
  bots: () => import("./lab/bot-speed.ts"),
  lab: () => import("./lab/section.ts"),
  commands: () => import("./lab/commands.ts"),
  env: () => import("./env/section.ts"),
  fit: () => import("./persona-fit/section.ts"),
  keeping: () => import("./storage/section.ts"),
  routes: () => import("./routes/section.ts"),
  audio: () => import("./audio/section.ts"),
  client: () => import("./client/section.ts"),
};

const isMet = ({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean =>
  value <= atMost && value >= atLeast;

function lineOf(figure: Figure): string {
  const { name, value, unit, atMost, atLeast } = figure;
  const bounds = [atLeast === undefined ? "" : `≥ ${atLeast}`, atMost === undefined ? "" : `≤ ${atMost}`]
    .join(" ")
    .trim();
  const verdict = bounds && `${isMet(figure) ? "met" : "MISSED"} (${bounds})`;
  const number = value.toLocaleString("en", {
    maximumSignificantDigits: Math.abs(value) < 1000 ? 3 : undefined,
    maximumFractionDigits: 0,
  });
  return `  ${name.padEnd(64)} ${number.padStart(9)} ${unit.padEnd(10)} ${verdict}`.trimEnd();
}

async function bench(chosen: readonly string[], { json }: { json?: true }): Promise<void> {
  const machine = { cpu: cpus()[0]?.model, cores: availableParallelism(), node: process.version, load: loadavg()[0] };
  const sections: Record<string, Figure[]> = {};
  if (!json) console.log(`${machine.cpu}, ${machine.cores} cores, Node ${machine.node}, load ${machine.load}`);
  for (const [name, load] of Object.entries(SECTIONS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    console.error(`Measuring ${name}…`);
    const figures = (sections[name] = await (await load()).measure());
    if (!json) console.log([name, ...figures.map(lineOf)].join("\n"));
  }
  if (json) console.log(JSON.stringify({ machine, sections }));
  if (!Object.values(sections).flat().every(isMet)) process.exitCode = 1;
}

await new Command("bench")
  .description("measure the game on this machine; exits 1 if a target is missed")
  .addArgument(new Argument("[section...]", "all of them, unless some are named").choices(Object.keys(SECTIONS)))
  .option("--json", "print the figures as JSON")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action(bench)
  .parseAsync();
