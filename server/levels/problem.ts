import { closest } from "fastest-levenshtein";

/** The keys and list indexes that lead from the top of a level file to a value. */
export type KeyPath = readonly (string | number)[];

/** Something wrong with a level. Whoever catches it says which file and line that is. */
export class LevelProblem extends Error {
  constructor(
    readonly path: KeyPath,
    problem: string,
  ) {
    super(problem);
  }
}

/** Such as `stages[2].until.count`. Items of a list count from 1, as a reader counts them. */
export const describePath = (path: KeyPath): string =>
  path.map((key, index) => (typeof key === "number" ? `[${key + 1}]` : index > 0 ? `.${key}` : key)).join("") ||
  "the file";

/** Refuses the value at this path. `problem` follows the path in a sentence. */
export function refuse(path: KeyPath, problem: string): never {
  throw new LevelProblem(path, `${describePath(path)} ${problem}`);
}

/** Refuses an id that is not among the known ones, and suggests the nearest. */
export function checkAmong(id: string, known: readonly string[], noun: string, path: KeyPath): void {
  if (known.includes(id)) return;
  const advice =
    known.length > 0 ? `Did you mean "${closest(id, known)}"? Known: ${known.join(", ")}` : "There are none";
  refuse(path, `is "${id}", which is no ${noun}. ${advice}`);
}
