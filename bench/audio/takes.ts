import type { Frame } from "../../client/frame.ts";
import { PHASES } from "../../shared/protocol/names.ts";
import { held, pileUp, playedRun, stillWorld, withGateLocked } from "./scenes.ts";

/** Each theme once through, after its count-in. */
const LEVEL1_SECONDS = 82;
const BOSS_SECONDS = 66;
const PILE_UP_SECONDS = 20;
const FULL_GROOVE = 12;

export interface Scene {
  readonly name: string;
  readonly kind: "music" | "fight" | "pileUp";
  readonly frames: () => Frame[];
}

export const SCENES: readonly Scene[] = [
  ...PHASES.flatMap((phase): Scene[] => {
    const world = (): Frame["view"] => stillWorld("level1", phase, FULL_GROOVE);
    const bossWorld = (): Frame["view"] => withGateLocked(world(), 0);
    return [
      { name: `level1-${phase}`, kind: "music", frames: () => held(world(), LEVEL1_SECONDS) },
      { name: `boss-${phase}`, kind: "music", frames: () => held(bossWorld(), BOSS_SECONDS) },
      { name: `pile-up-${phase}`, kind: "pileUp", frames: () => pileUp(bossWorld(), PILE_UP_SECONDS) },
    ];
  }),
  { name: "four-heroes", kind: "fight", frames: () => playedRun("level1", "average", 4) },
];
