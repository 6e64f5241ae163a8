import { signal } from "@preact/signals";
import { serverUrl } from "../../address.ts";
import { ANSWER_TIMEOUT_MS, compareBuilds } from "../../net/api.ts";
import { readStored, writeStored } from "../../settings/storage.ts";

const TOKEN_KEY = "anchor.adminToken";

/** `refused` carries the server's error message. */
export type ApiError = { kind: "unreachable" | "wrongToken" | "queueFull" } | { kind: "refused"; message: string };

const stored = readStored("sessionStorage", TOKEN_KEY);
/** The admin token, which is kept for as long as the tab is open. Empty until one is given. */
export const token = signal(typeof stored === "string" ? stored : "");
export const apiError = signal<ApiError | undefined>();

export function storeToken(value: string): void {
  token.value = value;
  writeStored("sessionStorage", TOKEN_KEY, value);
}

function errorOf(status: number, body: string): ApiError {
  if (status === 401) return { kind: "wrongToken" };
  if (status === 429) return { kind: "queueFull" };
  return { kind: "refused", message: (JSON.parse(body) as { error: string }).error };
}

/** A file of rows may take this long on a slow line. */
const DOWNLOAD_TIMEOUT_MS = 300_000;

/** Sends a request to `/api/balance`, and returns what `read` makes of the answer. On failure it sets `apiError` and returns undefined. */
async function request<Answer>(
  path: string,
  { method, body, timeoutMs }: { method: string; body?: object | undefined; timeoutMs: number },
  read: (response: Response) => Promise<Answer>,
): Promise<Answer | undefined> {
  // A header can carry only printable ASCII, so any other token must be wrong.
  if (!/^[ -~]+$/.test(token.value)) return void (apiError.value = { kind: "wrongToken" });
  try {
    const response = await fetch(`${serverUrl()}/api/balance${path}`, {
      method,
      headers: { Authorization: `Bearer ${token.value}`, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    compareBuilds(response);
    if (response.ok) return await read(response);
    apiError.value = errorOf(response.status, await response.text());
  } catch {
    apiError.value = { kind: "unreachable" };
  }
  return undefined;
}

export const requestText = (method: string, path: string, body?: object): Promise<string | undefined> =>
  request(path, { method, body, timeoutMs: ANSWER_TIMEOUT_MS }, (response) => response.text());

/** Keeps the bytes as they are. Reading them as text would drop a byte order mark. */
export const requestFile = (path: string): Promise<Blob | undefined> =>
  request(path, { method: "GET", timeoutMs: DOWNLOAD_TIMEOUT_MS }, (response) => response.blob());

export async function requestJson<Answer>(method: string, path: string, body?: object): Promise<Answer | undefined> {
  const answer = await requestText(method, path, body);
  return answer === undefined ? undefined : (JSON.parse(answer) as Answer);
}
