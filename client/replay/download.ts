import type { Bytes } from "../../shared/replay/container.ts";
import { RecordingError, type RecordingFault } from "../../shared/replay/error.ts";
import { MAX_FILE_BYTES } from "../../shared/replay/limits.ts";
import { serverUrl } from "../address.ts";

export type ReplayFailure = RecordingFault | "unknownRun" | "notKept" | "unreachable";

const BY_STATUS: Readonly<Record<number, ReplayFailure>> = { 404: "unknownRun", 410: "notKept" };

export async function fetchRecording(id: string): Promise<Bytes | ReplayFailure> {
  try {
    const response = await fetch(`${serverUrl()}/api/runs/${encodeURIComponent(id)}/replay`);
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : (BY_STATUS[response.status] ?? "unreachable");
  } catch {
    return "unreachable";
  }
}

/** Reads at most one byte past the limit, which is enough to refuse a file of any size. */
export const readRecording = async (file: Blob): Promise<Bytes> =>
  new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());

/** Any other error counts as damage, because a well-formed file can still hold a view that cannot be drawn. */
export const failureOf = (error: unknown): ReplayFailure => (error instanceof RecordingError ? error.fault : "damaged");
