import type { EnemyView, HeroView } from "../../../shared/protocol/actors.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { clamp, distanceBetween } from "../../../shared/space/geometry.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import { msToTicks } from "../../../shared/time/ticks.ts";
import type { Frame } from "../../frame.ts";
import type { PlacedCue, SoundCue } from "./cue.ts";

/** The pan of a sound at the edge of the screen. */
const MAX_PAN = 0.7;
const MIN_DISTANCE_GAIN = 0.3;
/** In a top-down run, a cue fades beyond this many px, so that the nearest enemies of a horde stand out. */
const FULL_GAIN_DISTANCE = 220;
/** An actor is remembered for this long after it leaves the view, because its death event comes after that. */
const REMEMBERED_TICKS = msToTicks(2000);

/** It is updated in place, because a horde has hundreds on every frame. */
interface TrackedActor {
  x: number;
  y: number;
  /** An enemy's id in content/. Undefined for a hero. */
  readonly kind: string | undefined;
  seenTick: number;
}

export type CueOptions = Partial<Omit<PlacedCue, "cue" | "pan">>;

export const isTopDown = ({ view: { terrain } }: Frame): boolean => !isLane(terrain);

/** Tracks where the actors are, and gives a cue its gain and pan as heard from the player's hero. */
export class Spatialiser {
  /** The player's hero, or the first hero for a spectator. */
  listener: Point = { x: 0, y: 0 };
  private readonly actors = new Map<number, TrackedActor>();

  constructor(private frame: Frame) {}

  update(frame: Frame): void {
    const { heroes, enemies, tick } = frame.view;
    this.frame = frame;
    this.listener = heroes.find(({ id }) => id === frame.heroId) ?? heroes[0] ?? this.listener;
    for (const [id, { seenTick }] of this.actors) if (tick - seenTick > REMEMBERED_TICKS) this.actors.delete(id);
    for (const hero of heroes) this.track(hero, undefined);
    for (const enemy of enemies) this.track(enemy, enemy.kind);
  }

  kindOf(id: number): string | undefined {
    return this.actors.get(id)?.kind;
  }

  positionOf(id: number): Point {
    return this.actors.get(id) ?? this.listener;
  }

  place(at: Point, cue: SoundCue, { level = 1, toneOffset = 0, isPriority = false, category }: CueOptions): PlacedCue {
    const { width, zoom } = this.frame.rules.camera;
    const side = (at.x - this.listener.x) / (width / zoom / 2);
    const distance = isTopDown(this.frame) ? distanceBetween(at, this.listener) / FULL_GAIN_DISTANCE : Math.abs(side);
    const gain = clamp(1 / distance, MIN_DISTANCE_GAIN, 1);
    return { cue, toneOffset, isPriority, category, level: level * gain, pan: MAX_PAN * clamp(side, -1, 1) };
  }

  private track({ id, x, y }: HeroView | EnemyView, kind: string | undefined): void {
    const seenTick = this.frame.view.tick;
    const actor = this.actors.get(id);
    if (!actor) return void this.actors.set(id, { x, y, kind, seenTick });
    actor.x = x;
    actor.y = y;
    actor.seenTick = seenTick;
  }
}
