import assert from "node:assert";
import { TICK_MS } from "../../shared/time/ticks.ts";
import { MAX_JOB_RUNS, type JobView } from "../../shared/protocol/lab-jobs.ts";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import { ADMIN_TOKEN, ServerProcess } from "../net/server-process.ts";
import { seatParties } from "../net/parties.ts";
import type { Figure } from "../section.ts";

const ROOMS = 2;
const WINDOW_MS = 20_000;

async function askLab(host: ServerProcess, path: string, body?: object): Promise<JobView> {
  const headers = { Authorization: `Bearer ${ADMIN_TOKEN}` };
  const request = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
  return (await (await fetch(`${host.url}/api/balance${path}`, request)).json()) as JobView;
}

/** Measures how late a live room's patches are: first with no job, and then while the largest job runs. */
export async function measureLiveRooms(): Promise<Figure[]> {
  const host = await ServerProcess.start("game");
  const bots = (await seatParties(host.url, ROOMS, MAX_HEROES)).flat();
  const question = { ask: "tickTimeMs", code: bots[0]?.session.party.code ?? "", ms: WINDOW_MS } as const;
  const idle = await host.ask(question);
  const [busy, { id }] = await Promise.all([
    host.ask(question),
    askLab(host, "", { runs: MAX_JOB_RUNS, party: MAX_HEROES }),
  ]);
  const { status, progress } = await askLab(host, `/${id}`);

  for (const bot of bots) bot.stop();
  host.stop();
  assert(status === "running" && progress.done > 0, "The job did not run throughout the measurement");
  return [
    { name: "Live rooms' tick time with no job, p99", value: idle, unit: "ms" },
    {
      name: "Live rooms' tick time while a job runs, p99",
      value: busy,
      unit: "ms",
      atMost: Number(TICK_MS.toFixed(2)),
    },
  ];
}
