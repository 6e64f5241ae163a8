import { stepChanges, type StepChange } from "../../content/step-changes.ts";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import { t } from "./text.ts";

/** More would not fit the line. */
const MOST_CHANGES = 5;

export const difficultyName = (difficulty: Difficulty): string => t(`names.difficulty.${difficulty}`);

function changeText(change: StepChange): string {
  if ("trend" in change) return t(`steps.${change.trend}.${change.way}`);
  const percents = new Set([change.least, change.most].map((factor) => Math.round(100 * factor)));
  return t(`steps.figure.${change.figure}`, { percent: `${[...percents].join("–")}%` });
}

/** What a step changes from Normal in this mode, in one line. */
export const difficultyLine = (mode: Mode, difficulty: Difficulty): string =>
  stepChanges(mode, difficulty).slice(0, MOST_CHANGES).map(changeText).join(" · ") || t("steps.unchanged");
