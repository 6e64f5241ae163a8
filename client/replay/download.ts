import { MAX_FILE_BYTES, RecordingError, type Bytes, type RecordingFault } from "../../shared/replay/container.ts";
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

/** One byte past the limit is enough to refuse a file of any size. */
export const readRecording = async (file: Blob): Promise<Bytes> =>
  new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());

/** A file can be well formed and still hold what cannot be drawn. */
export const failureOf = (error: unknown): ReplayFailure => (error instanceof RecordingError ? error.fault : "damaged");
