import { signal } from "@preact/signals";
import type { ExactRun, JobView } from "../../../shared/protocol/lab.ts";
import { serverUrl } from "../../address.ts";
import { askJson, fault, keepToken, token } from "./api.ts";

const BUSY_POLL_MS = 400;
const IDLE_POLL_MS = 4000;

/** The newest first. Undefined until the server has accepted the token. */
export const jobs = signal<readonly JobView[] | undefined>();
/** The job whose report is shown as soon as it has one. */
export const chosenId = signal<string | undefined>();

export const isUnderWay = ({ status }: JobView): boolean => status === "queued" || status === "running";

let nextPoll: ReturnType<typeof setTimeout> | undefined;

async function poll(): Promise<void> {
  const answer = await askJson<{ jobs: JobView[] }>("GET", "");
  clearTimeout(nextPoll);
  if (fault.value?.kind === "wrongToken") {
    keepToken("");
    jobs.value = undefined;
    return;
  }
  if (answer) jobs.value = answer.jobs;
  if (answer && fault.value?.kind === "unreachable") fault.value = undefined;
  nextPoll = setTimeout(() => void poll(), answer?.jobs.some(isUnderWay) ? BUSY_POLL_MS : IDLE_POLL_MS);
}

export function resumeSession(): void {
  if (token.value) void poll();
}

export async function signIn(given: string): Promise<void> {
  fault.value = undefined;
  keepToken(given.trim());
  await poll();
}

export async function startJob(request: object): Promise<void> {
  fault.value = undefined;
  const job = await askJson<JobView>("POST", "", request);
  if (job) chosenId.value = job.id;
  await poll();
}

export async function cancelJob(id: string): Promise<void> {
  fault.value = undefined;
  await askJson("DELETE", `/${id}`);
  await poll();
}

/** Opens the run in a new tab, which a browser allows only at the moment of the click. */
export async function watchRun(run: ExactRun): Promise<void> {
  fault.value = undefined;
  const tab = window.open();
  const room = await askJson<{ code: string }>("POST", "/watch", run);
  if (room) (tab ?? window).location.assign(`${serverUrl()}/watch/${room.code}`);
  else tab?.close();
}
