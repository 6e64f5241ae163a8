import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { parse } from "yaml";
import { checkTuning, TuningError } from "./check.ts";
import type { Tuning } from "./tuning.ts";

export const MAX_TUNING_BYTES = 1_000_000;

export function parseTuning(text: string, fileName: string): Tuning {
  return checkTuning(parse(text), fileName);
}

export async function loadTuning(path: string): Promise<Tuning> {
  const bytes = await buffer(createReadStream(path, { end: MAX_TUNING_BYTES }));
  if (bytes.length > MAX_TUNING_BYTES) throw new TuningError(`${path}: a tuning file may be 1 MB at most`);
  return parseTuning(new TextDecoder().decode(bytes), path);
}
