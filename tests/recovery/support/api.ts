import { Recording } from "../../../shared/replay/recording.ts";
import type { RunPage, StoredRun } from "../../../shared/protocol/runs.ts";
import { RETRYING, until } from "./wait.ts";

const ANSWER_MS = 5000;

/** Asks again for as long as the server is away or frozen. */
function get(url: string, guestToken?: string): Promise<Buffer> {
  const headers = guestToken === undefined ? undefined : { Authorization: `Bearer ${guestToken}` };
  const ask = async (): Promise<Buffer | undefined> => {
    const answer = await fetch(url, { headers, signal: AbortSignal.timeout(ANSWER_MS) })
      .then(async (response) => ({ status: response.status, body: Buffer.from(await response.arrayBuffer()) }))
      .catch(() => undefined);
    if (!answer || [502, 503, 504].includes(answer.status)) return undefined;
    if (answer.status !== 200) throw new Error(`${url} answered ${answer.status}: ${answer.body.toString()}`);
    return answer.body;
  };
  return until(`${url} answers`, ask, RETRYING);
}

export const getJson = async <Body>(url: string, guestToken?: string): Promise<Body> =>
  JSON.parse((await get(url, guestToken)).toString()) as Body;

/** Every run in a guest's history, or every public one. */
export async function listRuns(url: string, guestToken?: string, after = ""): Promise<StoredRun[]> {
  const path = `/api/${guestToken ? "history" : "runs"}?limit=100&after=${encodeURIComponent(after)}`;
  const { runs, next } = await getJson<RunPage>(url + path, guestToken);
  return [...runs, ...(next ? await listRuns(url, guestToken, next) : [])];
}

export const fetchReplay = async (url: string, id: string): Promise<Recording> =>
  Recording.open(new Uint8Array(await get(`${url}/api/runs/${id}/replay`)));
