import { distance } from "fastest-levenshtein";
import { METERS } from "../../shared/time/tempo-map.ts";
import { beatListFault, MIN_BEAT_MS } from "../../shared/time/tempo-schema.ts";
import type { TempoChange } from "../../shared/time/change-tempo.ts";
import { describeValue, isMapping } from "../tuning/check.ts";
import { plainWord } from "../tuning/shape.ts";
import { readText } from "../tuning/yaml-file.ts";
import { UsageError } from "./flags.ts";

const SHAPE = 'a song file is JSON such as {"beats": [0, 500, 1000]}, with times in ms';
const METER_KEY = "beatsPerBar";
/** A key within this many edits of the meter's is taken for a misspelling of it. */
const TYPO_EDITS = 2;

/** Any other key is ignored, since beat trackers add their own. A misspelt meter must not be, or it would play in 4. */
const isMisspeltMeter = (key: string): boolean =>
  key !== METER_KEY && distance(plainWord(key).slice(0, 2 * METER_KEY.length), plainWord(METER_KEY)) <= TYPO_EDITS;

function looksLikeSeconds(beats: readonly unknown[]): boolean {
  const [first, second] = beats;
  return typeof first === "number" && typeof second === "number" && second > first && second - first < MIN_BEAT_MS / 20;
}

/** Reads `{"beats": [ms, …], "beatsPerBar": 3}`. Rejects with an error that names the file and the cause. */
export async function loadSong(path: string): Promise<TempoChange> {
  function refuse(problem: string): never {
    throw new UsageError(`${path}: ${problem}`);
  }
  const text = await readText({ name: path, sort: "song" });
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    refuse(`not valid JSON (${(error as Error).message}): ${SHAPE}`);
  }
  if (!isMapping(data) || !Array.isArray(data.beats)) refuse(`it has no list under "beats": ${SHAPE}`);
  const beats: unknown[] = data.beats;
  const fault = beatListFault(beats);
  if (fault) refuse(looksLikeSeconds(beats) ? `${fault}. If these are seconds, multiply them by 1000` : fault);
  const typo = Object.keys(data).find(isMisspeltMeter);
  if (typo) refuse(`unknown key ${JSON.stringify(typo)}. Did you mean "${METER_KEY}"?`);
  const meter = data[METER_KEY];
  const beatsPerBar = METERS.find((each) => each === meter);
  if (meter !== undefined && !beatsPerBar)
    refuse(`${METER_KEY} is ${describeValue(meter)}, but must be ${METERS.join(" or ")}`);
  return { beats: beats as number[], beatsPerBar };
}
