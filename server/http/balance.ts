import express, { Router, type Request, type RequestHandler, type Response } from "express";
import { z } from "zod";
import { LANGUAGES } from "../../shared/text/languages.ts";
import type { JobOutput } from "../balance/jobs/job-worker.ts";
import type { JobHandle, Jobs } from "../balance/jobs/jobs.ts";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import type { Archive } from "../store/archive.ts";
import type { Tuning } from "../tuning/tuning.ts";
import { requireAdmin } from "./admin.ts";
import { planFrom, watchedRunFrom } from "./balance-requests.ts";

/** Large enough for two tunings that set every rule in every scope. */
const BODY_LIMIT = "256kb";

const reportQuery = z.object({ lang: z.enum(LANGUAGES).default("en") });

interface BalanceApiOptions {
  readonly adminToken: string | undefined;
  readonly tunings: readonly Tuning[];
  readonly jobs: Jobs;
  readonly rooms: RoomDirectory;
  readonly archive: Archive | undefined;
}

type Handler<Subject> = (subject: Subject, response: Response, request: Request) => unknown;

export function balanceApi({ adminToken, tunings, jobs, rooms, archive }: BalanceApiOptions): Router {
  /** A job that is found only in the database has finished, so cancelling it does nothing. */
  async function findJob(id: string): Promise<JobHandle | undefined> {
    const job = await jobs.find(id);
    const stored = job ? undefined : await archive?.ask("report", id);
    return stored ? { view: stored.view, readOutput: () => stored.output, cancel: () => undefined } : job;
  }
  const withJob =
    (handle: Handler<JobHandle>): RequestHandler =>
    async (request, response) => {
      const asked = z.uuid().safeParse(request.params.id).data;
      const job = asked && (await findJob(asked));
      if (job) await handle(job, response, request);
      else response.status(404).json({ error: "No job has this id" });
    };
  const withOutput = (handle: Handler<JobOutput>): RequestHandler =>
    withJob(async (job, response, request) => {
      const output = await job.readOutput();
      if (output) handle(output, response, request);
      else response.status(409).json({ error: `The job has no results: its status is ${job.view.status}` });
    });

  const start: RequestHandler = async (request, response) => {
    const job = await jobs.add(planFrom(request.body ?? {}, tunings));
    if (job) response.status(202).location(`${request.baseUrl}/${job.view.id}`).json(job.view);
    else response.status(429).json({ error: "The queue is full. Wait for a job to finish, or cancel one" });
  };
  const watch: RequestHandler = async (request, response) => {
    const code = await rooms.openWatchRoom(watchedRunFrom(request.body ?? {}));
    response
      .status(201)
      .location(request.baseUrl.replace(/\/api\/balance$/i, `/watch/${code}`))
      .json({ code });
  };
  const list: RequestHandler = async (_request, response) => {
    // Jobs keep running while the database is down, so the list still shows the recent ones.
    const stored = (await archive?.ask("reports").catch(() => undefined)) ?? [];
    const recent = (await jobs.recent()).map((job) => job.view);
    response.json({ jobs: [...recent, ...stored.filter(({ id }) => !recent.some((job) => job.id === id))] });
  };
  const follow = withJob((job, response) => response.json(job.view));
  const cancel = withJob(async (job, response) => {
    await job.cancel();
    response.json(job.view);
  });
  const result = withOutput(({ resultJson }, response) => response.type("json").send(resultJson));
  const report = withOutput(({ reports }, response, request) => {
    response.type("html").send(reports[reportQuery.parse(request.query).lang] ?? reports.en);
  });

  // A body is read as JSON whatever its stated type, so that `curl -d` never starts a job with the defaults instead.
  return Router()
    .use(requireAdmin(adminToken), express.json({ limit: BODY_LIMIT, type: () => true }))
    .get("/", list)
    .post("/", start)
    .post("/watch", watch)
    .get("/:id", follow)
    .delete("/:id", cancel)
    .get("/:id/result", result)
    .get("/:id/report", report);
}
