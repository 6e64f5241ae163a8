import type { MeleeHitboxView } from "../../../shared/protocol/attacks.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import type { PickupView, WorldView } from "../../../shared/protocol/view.ts";
import { clamp, distanceBetween } from "../../../shared/space/geometry.ts";
import { attackCueOf } from "../content-sounds.ts";
import type { AttackSound } from "../sound-definitions.ts";
import { centred, STALE_TICKS, type PlacedCue, type SoundCue } from "./cue.ts";
import { ROOM_CUES } from "./room-cues.ts";
import type { Spatialiser } from "./spatialiser.ts";

/** Hazards go off all the time, so only those within this many px are heard. */
const HAZARD_RANGE = 320;

interface RoomSnapshot extends Pick<WorldView, "tick" | "visit"> {
  readonly shards: readonly PickupView[];
}

/** A hazard's hitbox has no attacker, so it names itself as its source. */
const isHazard = ({ id, source }: MeleeHitboxView): boolean => source === id;

/** How far a point is from a hazard's area. */
const gapTo = ({ x, y, dirX, reach, halfWidth }: MeleeHitboxView, point: Point): number =>
  distanceBetween(point, {
    x: clamp(point.x, Math.min(x, x + dirX * reach), Math.max(x, x + dirX * reach)),
    y: clamp(point.y, y - halfWidth, y + halfWidth),
  });

function doorCue(before: WorldView["visit"], now: WorldView["visit"]): SoundCue | undefined {
  if (!before || !now) return undefined;
  if (before.state === "survey" && now.state === "fight") return ROOM_CUES.doorsShut;
  if (before.state === "rest" && now.state === "open") return ROOM_CUES.doorsOpen;
  return now.door >= 0 && now.door !== before.door ? ROOM_CUES.doorChosen : undefined;
}

/** Finds the sounds of hazards, and of a room's doors and shards, by comparing frames, because they have no events. */
export class RoomSounds {
  private last: RoomSnapshot | undefined;

  constructor(private readonly spatialiser: Spatialiser) {}

  collect(view: WorldView): PlacedCue[] {
    const { tick, visit, pickups, hitboxes } = view;
    const { last, spatialiser } = this;
    const shards = pickups.filter(({ kind }) => kind === "shard");
    this.last = { tick, visit, shards };
    if (!last || tick - last.tick > STALE_TICKS) return [];
    const isNow = (at: number): boolean => at > last.tick && at <= tick;
    const isNear = (at: MeleeHitboxView): boolean => gapTo(at, spatialiser.listener) < HAZARD_RANGE;
    const hazards = hitboxes.filter((hitbox) => isHazard(hitbox) && hitbox.cancelTick > tick && isNear(hitbox));
    const hazardCues = (moment: keyof AttackSound, tickField: "startTick" | "landTick"): PlacedCue[] =>
      hazards
        .filter((hazard) => isNow(hazard[tickField]))
        .map((hazard) => spatialiser.place(hazard, attackCueOf(hazard.move, moment), { category: "hazard" }));
    const shardCues = (changed: readonly Point[], cue: SoundCue): PlacedCue[] =>
      changed.map((at) => spatialiser.place(at, cue, { category: "shard" }));
    const dropped = shards.filter(({ id }) => !last.shards.some((shard) => shard.id === id));
    const expired = last.shards.filter(({ endTick }) => isNow(endTick));
    const door = doorCue(last.visit, visit);
    return [
      ...(door ? [centred(door)] : []),
      ...shardCues(dropped, ROOM_CUES.shardDropped),
      ...shardCues(expired, ROOM_CUES.shardExpired),
      ...hazardCues("release", "landTick"),
      ...hazardCues("telegraph", "startTick"),
    ];
  }
}
