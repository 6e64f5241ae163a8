import { lessonOwners } from "../generated/lesson-ids.ts";
import type { Loadout } from "../shared/content/catalog.ts";
import type { Mode } from "../shared/protocol/names.ts";

/** A hero or a weapon. */
export interface LoadoutPart {
  readonly type: keyof Loadout;
  readonly id: string;
}

// A lesson is the `lesson.yaml` beside a definition. Only the server holds those files, and a room sends its own.

/** The hero or weapon that a mode is the lesson of, if it is one. */
export const subjectOfLesson = (mode: Mode): LoadoutPart | undefined =>
  Object.hasOwn(lessonOwners, mode) ? lessonOwners[mode] : undefined;

export const lessonOf = ({ type, id }: LoadoutPart): Mode | undefined =>
  Object.entries(lessonOwners).find(([, owner]) => owner.type === type && owner.id === id)?.[0];
