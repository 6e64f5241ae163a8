import type { TempoMap } from "../../../shared/time/tempo-map.ts";

/** Formats seconds as m:ss. */
export function clockTime(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** The length of a typical beat, for numbers that are shown to the player. A song's beats may differ from it. */
export const meanBeatMs = ({ tempo }: TempoMap): number =>
  "bpm" in tempo ? 60_000 / tempo.bpm : ((tempo.beats.at(-1) ?? 0) - (tempo.beats[0] ?? 0)) / (tempo.beats.length - 1);

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Formats a number with at most three decimals and no trailing zeros. */
export const decimal = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: 3 });
