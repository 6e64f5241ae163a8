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

/**
 * Sends a request to `/api/balance` and returns the response's text. On failure it sets `apiError` and returns
 * undefined.
 */
export async function requestText(method: string, path: string, body?: object): Promise<string | undefined> {
  // A header can carry only printable ASCII, so any other token must be wrong.
  if (!/^[ -~]+$/.test(token.value)) return void (apiError.value = { kind: "wrongToken" });
  try {
    const response = await fetch(`${serverUrl()}/api/balance${path}`, {
      method,
      headers: { Authorization: `Bearer ${token.value}`, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
    });
    compareBuilds(response);
    const answer = await response.text();
    if (response.ok) return answer;
    apiError.value = errorOf(response.status, answer);
  } catch {
    apiError.value = { kind: "unreachable" };
  }
  return undefined;
}

export async function requestJson<Answer>(method: string, path: string, body?: object): Promise<Answer | undefined> {
  const answer = await requestText(method, path, body);
  return answer === undefined ? undefined : (JSON.parse(answer) as Answer);
}
