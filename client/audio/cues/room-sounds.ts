import type { MeleeHitboxView, PickupView, Point, WorldView } from "../../../shared/protocol/view.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { centred, type SoundCue, type PlacedCue } from "./cue.ts";
import { STALE_TICKS, type Earshot } from "./spatialiser.ts";
import { EXPEDITION_CUES, EXPEDITION_RELEASES, EXPEDITION_TELEGRAPHS } from "./room-cues.ts";

/** Every grate erupts once a bar, so only those within this many px are heard. */
const GRATE_EARSHOT = 320;

interface Seen extends Pick<WorldView, "tick" | "visit"> {
  readonly shards: readonly PickupView[];
}

function doorCue(before: Seen["visit"], now: Seen["visit"]): SoundCue | undefined {
  if (!before || !now) return undefined;
  if (before.state === "survey" && now.state === "fight") return EXPEDITION_CUES.doorsShut;
  if (before.state === "rest" && now.state === "open") return EXPEDITION_CUES.doorsOpen;
  return now.door >= 0 && now.door !== before.door ? EXPEDITION_CUES.doorChosen : undefined;
}

/** Hears the doors, grates and shards of an Expedition's room, which have no events. */
export class RoomSounds {
  private last: Seen | undefined;

  constructor(private readonly earshot: Earshot) {}

  hear({ tick, visit, pickups, hitboxes }: WorldView): PlacedCue[] {
    const { last, earshot } = this;
    const shards = pickups.filter(({ kind }) => kind === "shard");
    this.last = { tick, visit, shards };
    if (!visit || !last || tick - last.tick > STALE_TICKS) return [];
    const isNow = (at: number): boolean => at > last.tick && at <= tick;
    const isNear = (grate: MeleeHitboxView): boolean => distanceBetween(grate, earshot.ear) < GRATE_EARSHOT;
    const grates = hitboxes.filter((hitbox) => hitbox.move === "geyser" && hitbox.cancelTick > tick && isNear(hitbox));
    const from = (places: readonly Point[], cue: SoundCue, crowd: "hazard" | "shard"): PlacedCue[] =>
      places.map((at) => earshot.place(at, cue, { crowd }));
    const dropped = shards.filter(({ id }) => !last.shards.some((shard) => shard.id === id));
    const lost = last.shards.filter(({ endTick }) => isNow(endTick));
    const marked = grates.filter(({ startTick }) => isNow(startTick));
    const erupting = grates.filter(({ landTick }) => isNow(landTick));
    const door = doorCue(last.visit, visit);
    return [
      ...(door ? [centred(door)] : []),
      ...from(dropped, EXPEDITION_CUES.shardDrop, "shard"),
      ...from(lost, EXPEDITION_CUES.shardLost, "shard"),
      ...from(erupting, EXPEDITION_RELEASES.geyser, "hazard"),
      ...from(marked, EXPEDITION_TELEGRAPHS.geyser, "hazard"),
    ];
  }
}
