import express, { Router, type Request, type RequestHandler, type Response } from "express";
import { z } from "zod";
import { ROW_FORMATS, type RowFormat } from "../../shared/protocol/lab-rows.ts";
import { LANGUAGES } from "../../shared/text/languages.ts";
import type { JobOutput } from "../balance/jobs/job-worker.ts";
import type { JobHandle, Jobs } from "../balance/jobs/jobs.ts";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import type { Archive } from "../store/archive.ts";
import type { Tuning } from "../tuning/tuning.ts";
import { requireAdmin } from "./admin.ts";
import { planFrom, watchedRunFrom } from "./balance-requests.ts";
import { askerFor } from "./middleware.ts";
import { PackedAnswers } from "./packed-answers.ts";

/** Large enough for two tunings that set every rule in every scope. */
const BODY_LIMIT = "256kb";

const reportQuery = z.object({ lang: z.enum(LANGUAGES).default("en") });
const rowsQuery = z.object({ format: z.enum(ROW_FORMATS).default("csv") });

const ROW_TYPES: Record<RowFormat, string> = {
  csv: "text/csv; charset=utf-8",
  ndjson: "application/x-ndjson; charset=utf-8",
};

function refuseUnfinished({ view }: JobHandle, response: Response): void {
  response.status(409).json({ error: `The job has no results: its status is ${view.status}` });
}

interface BalanceApiOptions {
  readonly adminToken: string | undefined;
  readonly tunings: readonly Tuning[];
  readonly jobs: Jobs;
  readonly rooms: RoomDirectory;
  readonly archive: Archive | undefined;
}

export function balanceApi({ adminToken, tunings, jobs, rooms, archive }: BalanceApiOptions): Router {
  const ask = archive && askerFor(archive);
  const packed = new PackedAnswers();

  /** A job that is found only in the database has finished, so cancelling it does nothing. */
  async function findJob(id: string, request: Request): Promise<JobHandle | undefined> {
    const job = await jobs.find(id);
    const view = job ? undefined : await ask?.(request)("reportView", id);
    const readOutput = async (): Promise<JobOutput | undefined> => (await ask?.(request)("report", id))?.output;
    const readRows = async (format: RowFormat): Promise<Uint8Array | undefined> =>
      ask?.(request)("reportRows", id, format);
    return view ? { view, readOutput, readRows, cancel: () => undefined } : job;
  }
  const withJob =
    (handle: (job: JobHandle, response: Response, request: Request) => unknown): RequestHandler =>
    async (request, response) => {
      const asked = z.uuid().safeParse(request.params.id).data;
      const job = asked && (await findJob(asked, request));
      if (job) await handle(job, response, request);
      else response.status(404).json({ error: "No job has this id" });
    };
  /** Sends the result, or with a language the report. A job's output never changes, so each is compressed once. */
  async function sendOutput(job: JobHandle, response: Response, language?: string): Promise<void> {
    const load = async (): Promise<string | undefined> => {
      const output = await job.readOutput();
      return language ? (output?.reports[language] ?? output?.reports.en) : output?.resultJson;
    };
    if (await packed.send(response, language ? "html" : "json", `${job.view.id} ${language}`, load)) return;
    refuseUnfinished(job, response);
  }
  async function sendRows(job: JobHandle, response: Response, format: RowFormat): Promise<void> {
    const { id, hasReport } = job.view;
    if (!hasReport) return refuseUnfinished(job, response);
    const load = async (): Promise<Uint8Array | undefined> => job.readRows(format);
    const name = `balance-${id}.${format}`;
    if (await packed.send(response, ROW_TYPES[format], name, load, name)) return;
    response
      .status(404)
      .json({ error: "The job has no rows: an earlier version stored it, or they were too large to keep" });
  }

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
  const list: RequestHandler = async (request, response) => {
    // Jobs keep running while the database is down, so the list still shows the recent ones.
    const stored = (await ask?.(request)("reports").catch(() => undefined)) ?? [];
    const recent = (await jobs.recent()).map((job) => job.view);
    response.json({ jobs: [...recent, ...stored.filter(({ id }) => !recent.some((job) => job.id === id))] });
  };
  const follow = withJob((job, response) => response.json(job.view));
  const cancel = withJob(async (job, response) => {
    await job.cancel();
    response.json(job.view);
  });
  const result = withJob((job, response) => sendOutput(job, response));
  const report = withJob((job, response, request) => sendOutput(job, response, reportQuery.parse(request.query).lang));
  const rows = withJob((job, response, request) => sendRows(job, response, rowsQuery.parse(request.query).format));

  // A body is read as JSON whatever its stated type, so that `curl -d` never starts a job with the defaults instead.
  return Router()
    .use(requireAdmin(adminToken), express.json({ limit: BODY_LIMIT, type: () => true }))
    .get("/", list)
    .post("/", start)
    .post("/watch", watch)
    .get("/:id", follow)
    .delete("/:id", cancel)
    .get("/:id/result", result)
    .get("/:id/report", report)
    .get("/:id/rows", rows);
}
