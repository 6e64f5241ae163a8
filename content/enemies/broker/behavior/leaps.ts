import { cancelAttacksOf } from "../../../../server/sim/combat/enemy-attacks.ts";
import { becomeInvulnerable, face, setAct, setState, stop } from "../../../../server/sim/enemies/actions.ts";
import type { Run } from "../../../../server/sim/state/run.ts";
import type { Enemy } from "../../../../server/sim/state/world.ts";
import type { EnemyState } from "../../../../shared/protocol/names.ts";
import type { Position } from "../../../../shared/protocol/space.ts";
import { PIT_DEPTH } from "../../../../shared/space/floors.ts";
import { arcHeight, clamp } from "../../../../shared/space/geometry.ts";
import { clearOfCover, terrainOf } from "../../../../shared/space/terrain.ts";
import type { Ground } from "./grounds.ts";

/** A flight from one floor to another, over whatever lies between. Its height is a parabola on top of a straight line. */
export interface Leap {
  readonly from: Position;
  readonly to: Position;
  readonly startTick: number;
  readonly endTick: number;
  readonly hop: number;
}

type Leaper = Enemy<{ leap: Leap | undefined }>;

/** In px. */
const HOP = 170;

/** Ends whatever she was doing. She cannot be hit on the way. */
function setOff(run: Run, broker: Leaper, state: EnemyState, to: Position, beats: number, hop: number): void {
  const { tick } = run.world;
  const endTick = run.tempo.tickAfter(tick, beats);
  const from = { x: broker.x, y: broker.y, z: broker.z };
  stop(broker);
  setAct(run, broker, "none");
  cancelAttacksOf(run, broker, tick);
  broker.rootedTick = tick;
  broker.memory.leap = { from, to, startTick: tick, endTick, hop };
  // A leap that follows another at once extends the same spell of invulnerability.
  if (broker.invulnerableTick < tick) becomeInvulnerable(run, broker, endTick);
  else broker.invulnerableTick = endTick;
  setState(run, broker, state, endTick);
}

/** She lands as near to `x` as that ground allows, and keeps to it afterwards. */
export function leapTo(run: Run, broker: Leaper, ground: Ground, x: number, beats: number): void {
  const { terrain } = run.world;
  const { left, right, z } = ground;
  broker.ground = terrainOf({ ...terrain, left, right }, terrain.cover);
  const landing = clearOfCover({ x: clamp(x, left, right), y: broker.y }, broker.radius, broker.ground);
  setOff(run, broker, "leap", { x: landing.x, y: landing.y, z }, beats, HOP);
  broker.floorZ = z;
  face(broker, landing);
}

/** She drops to the bottom of the pit in one beat, slowly at first. */
export function plunge(run: Run, broker: Leaper): void {
  setOff(run, broker, "escape", { x: broker.x, y: broker.y, z: -PIT_DEPTH }, 1, (broker.z + PIT_DEPTH) / 2);
}

/** One tick of any leap. Returns whether she is in one. */
export function continueLeap({ world }: Run, broker: Leaper): boolean {
  const { leap } = broker.memory;
  if (!leap) return false;
  const { from, to, startTick, endTick, hop } = leap;
  const share = Math.min(1, (world.tick + 1 - startTick) / (endTick - startTick));
  broker.x = from.x + (to.x - from.x) * share;
  broker.y = from.y + (to.y - from.y) * share;
  broker.z = share < 1 ? from.z + (to.z - from.z) * share + arcHeight(share, hop) : to.z;
  if (share === 1) broker.memory.leap = undefined;
  return true;
}
