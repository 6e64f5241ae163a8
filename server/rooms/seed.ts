import { randomInt } from "node:crypto";

/** The seed of a run that a room starts. */
export const newSeed = (): number => randomInt(2 ** 31);
