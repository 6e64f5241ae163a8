import type { World } from "../world.ts";

/** Takes away every enemy blow and shot. A hero whose timeline trails is spared a little early, and never hit late. */
export function clearAttacks(world: World): void {
  world.hitboxes = [];
  world.seekers = [];
  world.volleys = world.volleys.filter((volley) => !volley.damageSpec);
}
