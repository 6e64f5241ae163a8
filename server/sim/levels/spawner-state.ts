import type { LevelAction, Quantity } from "../../../shared/levels/level.ts";

export type ActionOf<Name extends LevelAction["do"]> = Extract<LevelAction, { do: Name }>;
type Reinforcement = ActionOf<"reinforce">["enemies"][number] & { readonly everyBeats: Quantity };

export interface SpawnerState {
  /** For an ambush's warning, by its id, the distance that it keeps from the party. */
  readonly ambushes: Record<number, number>;
  /** Those still to come, in order. */
  reinforcements: Reinforcement[];
  /** The next of them is called on this beat. While its place is being marked, this is that warning's id. */
  reinforceBeat: number;
  reinforceWarningId: number;
  sleeperIds: number[];
  /** For the warning of a linked enemy, by its id, the name of its link. */
  readonly warnedLinks: Record<number, string>;
  /** By the name of a link, the id of the enemy that is waiting for its partner. */
  readonly unpaired: Record<string, number>;
}

export const newSpawnerState = (): SpawnerState => ({
  ambushes: {},
  reinforcements: [],
  reinforceBeat: 0,
  reinforceWarningId: 0,
  sleeperIds: [],
  warnedLinks: {},
  unpaired: {},
});
