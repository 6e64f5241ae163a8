import type { Medal } from "../../shared/campaign/progress.ts";
import type { RunStart } from "../../shared/campaign/run-start.ts";
import type { Level } from "../../shared/levels/level.ts";
import { bpmOf } from "../../shared/time/bpm.ts";
import { modeOfLevel } from "../../shared/levels/level-mode.ts";
import { modeName } from "./content.ts";
import { findRunMessage } from "./level-words.ts";
import { findMessage, t } from "./text.ts";

/** Where a level is set. Most levels are named after it. */
export const placeName = (mode: string): string => findMessage(`modes.${mode}.place`) ?? modeName(mode);

export const storyLines = (mode: string, part: "before" | "after"): string[] =>
  findMessage(`modes.${mode}.story.${part}`)?.split("\n") ?? [];

export const stageName = (mode: string, goal: string): string =>
  findRunMessage(`modes.${mode}.goals.${goal}.title`) ?? goal;

/** What earns a medal. */
export const medalTerms = (mode: string, medal: Medal): string =>
  (medal === "challenge" ? findMessage(`modes.${mode}.challenge`) : undefined) ?? t(`campaign.medals.${medal}`);

export function tempoLabel(level: Level): string {
  const [bpm, { maxBpm }] = [bpmOf(modeOfLevel(level).tempo), level.tempo];
  return maxBpm ? `${bpm}–${maxBpm}` : String(bpm);
}

export function startLabel(mode: string, { goal, practiceTempo }: RunStart): string {
  const stage = stageName(mode, goal);
  if (practiceTempo === undefined) return t("campaign.from", { stage });
  return t("campaign.practising", { stage, percent: Math.round(100 * practiceTempo) });
}
