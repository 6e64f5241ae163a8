import { lessonTexts } from "../../generated/lesson-texts.ts";
import type { Level } from "../../shared/levels/level.ts";
import { parseLevel } from "./read.ts";

const parsed = new Map<string, Level>();

/** The level of the lesson with this id, if there is one. Each is read when it is first asked for. */
export function lessonLevel(id: string): Level | undefined {
  const text = Object.hasOwn(lessonTexts, id) ? lessonTexts[id] : undefined;
  if (text !== undefined && !parsed.has(id)) parsed.set(id, parseLevel(text, id));
  return parsed.get(id);
}
