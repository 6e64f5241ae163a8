import { signal } from "@preact/signals";
import type { ExactRun } from "../../../shared/protocol/lab.ts";
import type { JobView } from "../../../shared/protocol/lab-jobs.ts";
import type { RowFormat } from "../../../shared/protocol/lab-rows.ts";
import { serverUrl } from "../../address.ts";
import { saveFile } from "../../save-file.ts";
import { readStored, writeStored } from "../../settings/storage.ts";
import { requestFile, requestJson, apiError, storeToken, token } from "./api.ts";

const BUSY_POLL_MS = 400;
const IDLE_POLL_MS = 4000;
const CHOSEN_KEY = "anchor.labJob";

/** The jobs, newest first. Undefined until the server has accepted the token. */
export const jobs = signal<readonly JobView[] | undefined>();
const stored = readStored("sessionStorage", CHOSEN_KEY);
/** The job whose report is shown as soon as it has one. It lasts as long as the tab. */
export const chosenId = signal(typeof stored === "string" ? stored : undefined);
chosenId.subscribe((id) => id && writeStored("sessionStorage", CHOSEN_KEY, id));

export const isUnderWay = ({ status }: JobView): boolean => status === "queued" || status === "running";

let nextPoll: ReturnType<typeof setTimeout> | undefined;

async function poll(): Promise<void> {
  const answer = await requestJson<{ jobs: JobView[] }>("GET", "");
  clearTimeout(nextPoll);
  if (apiError.value?.kind === "wrongToken") {
    storeToken("");
    jobs.value = undefined;
    return;
  }
  if (answer) jobs.value = answer.jobs;
  if (answer && apiError.value?.kind === "unreachable") apiError.value = undefined;
  nextPoll = setTimeout(() => void poll(), answer?.jobs.some(isUnderWay) ? BUSY_POLL_MS : IDLE_POLL_MS);
}

export function resumeSession(): void {
  if (token.value) void poll();
}

export async function signIn(given: string): Promise<void> {
  apiError.value = undefined;
  storeToken(given.trim());
  await poll();
}

/** Requests that have been sent and not yet answered, as JSON. */
const pendingRequests = new Set<string>();
/** The job that each request last started. */
const startedBy = new Map<string, string>();

/** Ignores a request that is identical to one that is still waiting for its response. */
async function once(request: object, send: (key: string) => Promise<void>): Promise<void> {
  const key = JSON.stringify(request);
  if (pendingRequests.has(key)) return;
  pendingRequests.add(key);
  apiError.value = undefined;
  await send(key).finally(() => pendingRequests.delete(key));
}

/** Starts a job. The same request gives the same runs, so if its job is still running, that job is selected instead. */
export const startJob = (request: object): Promise<void> =>
  once(request, async (key) => {
    const underWay = jobs.value?.find((job) => job.id === startedBy.get(key) && isUnderWay(job));
    const job = underWay ?? (await requestJson<JobView>("POST", "", request));
    if (job) startedBy.set(key, (chosenId.value = job.id));
    await poll();
  });

export async function cancelJob(id: string): Promise<void> {
  apiError.value = undefined;
  await requestJson("DELETE", `/${id}`);
  await poll();
}

export const saveRows = (id: string, format: RowFormat): Promise<void> =>
  once({ id, format }, async () => {
    const file = await requestFile(`/${id}/rows?format=${format}`);
    if (file) saveFile(`balance-runs.${format}`, file);
  });

/** Opens the run in a new tab, which a browser allows only at the moment of the click. */
export const watchRun = (run: ExactRun): Promise<void> =>
  once(run, async () => {
    const tab = window.open();
    const room = await requestJson<{ code: string }>("POST", "/watch", run);
    if (room) (tab ?? window).location.assign(`${serverUrl()}/watch/${room.code}`);
    else tab?.close();
  });
