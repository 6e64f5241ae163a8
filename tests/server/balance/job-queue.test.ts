import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { JOB_LIMITS, JobQueue } from "../../../server/balance/jobs/job-queue.ts";
import { plan, STALEMATE } from "./lab.ts";

const PATIENT = { timeout: 50_000 };

function queueWith(limits) {
  const queue = new JobQueue(pino({ level: "silent" }), { ...JOB_LIMITS, ...limits });
  onTestFinished(() => queue.close());
  return queue;
}

test("a job that runs too long is cancelled", async () => {
  const job = queueWith({ runningMs: 1 }).add(plan({ tunings: [STALEMATE], runs: 20_000 }));
  await expect.poll(() => job.view, PATIENT).toMatchObject({ status: "cancelled", hasReport: true });
});

test("a job that throws is marked as failed", async () => {
  const job = queueWith({}).add(plan({ sweeps: [{ path: "no.such.rule", values: [1] }] }));
  await expect.poll(() => job.view, PATIENT).toMatchObject({ status: "failed", hasReport: false });
});

test("the oldest finished job is forgotten first, and never one that is still to run", () => {
  const queue = queueWith({ kept: 3 });
  const [waiting, older, newer] = [queue.add(plan()), queue.add(plan()), queue.add(plan())];
  older.cancel();
  newer.cancel();
  const latest = queue.add(plan());
  expect(queue.recent().map((job) => job.id)).toEqual([latest.id, newer.id, waiting.id]);
});

test("a job that is running when its server stops hands over the runs that it has played", async () => {
  const [queue, kept] = [queueWith({}), []];
  queue.onOutput = (view) => kept.push(view);
  const job = queue.add(plan({ runs: 20_000 }));
  await expect.poll(() => job.view.progress.done, PATIENT).toBeGreaterThan(0);
  await queue.close();

  expect(kept).toMatchObject([{ id: job.id, status: "cancelled", hasReport: true }]);
});
