import { MODES } from "../../content/catalog.ts";
import { subjectOfLesson } from "../../content/lessons.ts";
import expedition from "../../content/modes/expedition/definition.ts";
import type { Mode } from "../../shared/protocol/names.ts";
import { runLevel } from "../text/level-words.ts";

/** The first practice level, which the title screen offers as the tutorial. */
export const TUTORIAL: Mode = MODES.all.find(({ isPractice }) => isPractice)?.id ?? "";

/** Whether a mode has a route of the day, which is the same for everyone. */
export const hasDailyRoute = (mode: Mode): boolean => mode === expedition.id;

/** Whether the run on screen is made of lessons. Until its first frame, this goes by the mode's id. */
export function isPracticeRun(mode: Mode): boolean {
  const level = runLevel.value;
  return (level?.id === mode ? level.practice : MODES.find(mode)?.isPractice) ?? subjectOfLesson(mode) !== undefined;
}
