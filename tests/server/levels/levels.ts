import { checkLevel } from "../../../server/levels/check.ts";

/** A small room seen from above, with one enemy to kill. */
export const TEST_LEVEL = {
  id: "yard",
  view: "top",
  setting: "plaza",
  music: "calm",
  tempo: { bpm: 120 },
  terrain: { left: 0, right: 1000, top: 0, bottom: 700 },
  entrance: { x: 400 },
  stages: [{ goal: "first", actions: [{ do: "spawn", enemy: "melee", x: 800 }], until: { type: "kills", count: 1 } }],
};

export const levelWith = (changes) => checkLevel({ ...TEST_LEVEL, ...changes });
