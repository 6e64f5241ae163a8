import type { WorldView } from "../../../shared/protocol/view.ts";

/** The ids of some heroes and of some weapons. */
export interface LoadoutIds {
  readonly heroes: readonly string[];
  readonly weapons: readonly string[];
}

/** The heroes and weapons that a view shows. Their looks and sounds are fetched, and their art is baked, by this list. */
export const loadoutsIn = ({ heroes, weaponFind }: WorldView): LoadoutIds => ({
  heroes: heroes.map(({ kind }) => kind),
  weapons: [...heroes, ...(weaponFind ? [weaponFind] : [])].map(({ weapon }) => weapon),
});
