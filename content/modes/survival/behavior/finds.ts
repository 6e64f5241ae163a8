import { dropFind } from "../../../../server/sim/heroes/weapon-finds.ts";
import type { Run } from "../../../../server/sim/state/run.ts";
import { partyCentre } from "../../../../server/sim/world/party.ts";
import { FIND_REACH } from "../../../../shared/protocol/weapon-find.ts";
import { clearOfCover } from "../../../../shared/space/terrain.ts";

/** A find turns up in every so many rounds, this many px from the party: in sight, and reached before the horde is near. */
const EVERY_ROUNDS = 3;
const DISTANCE = 170;

/** Call this as a round starts. The find lasts until it ends. */
export function offerFind(run: Run, round: number): void {
  if (round % EVERY_ROUNDS !== 0) return;
  const { terrain } = run.world;
  const { x, y } = partyCentre(run.world);
  const inward = x < (terrain.left + terrain.right) / 2 ? 1 : -1;
  dropFind(run, clearOfCover({ x: x + inward * DISTANCE, y }, FIND_REACH, terrain), `round ${round}`);
}
