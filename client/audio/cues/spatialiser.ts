import { LONG_AGO, msToTicks } from "../../../shared/time/ticks.ts";
import type { EnemyAct, EnemyKind } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { clamp, distanceBetween } from "../../../shared/space/geometry.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import type { Frame } from "../../frame.ts";
import type { SoundCue, PlacedCue } from "./cue.ts";

/** At the edge of the view. */
const WIDEST_PAN = 0.7;
const FARTHEST_LEVEL = 0.3;
/** On the plane, a cue fades beyond this many px, so that the nearest of a horde stand out. */
const ARMS_REACH = 220;
/** An actor is kept after death, because a death's event comes when it has left the view. */
const REMEMBERED_TICKS = msToTicks(2000);
/** What the state shows to be older than this is not sounded. */
export const STALE_TICKS = msToTicks(250);

interface Actor {
  x: number;
  y: number;
  readonly kind: EnemyKind | undefined;
  seenTick: number;
  act?: EnemyAct;
  actTick: number;
  lastMoveTick: number;
}

export type Placing = Partial<Omit<PlacedCue, "cue" | "pan">>;

export const isPlane = ({ view: { terrain } }: Frame): boolean => !isLane(terrain);

/** Where everyone is, and how a cue sounds from where the player's hero stands. A spectator stands with the first. */
export class Earshot {
  private readonly actors = new Map<number, Actor>();
  ear: Point = { x: 0, y: 0 };

  constructor(private frame: Frame) {}

  follow(frame: Frame): void {
    const { heroes, tick } = frame.view;
    this.frame = frame;
    this.ear = heroes.find(({ id }) => id === frame.heroId) ?? heroes[0] ?? this.ear;
    for (const [id, { seenTick }] of this.actors) if (tick - seenTick > REMEMBERED_TICKS) this.actors.delete(id);
    for (const hero of heroes) this.track(hero.id, hero, undefined);
  }

  track(id: number, { x, y }: Point, kind: EnemyKind | undefined): Actor {
    const actor = this.actors.get(id) ?? { x, y, kind, seenTick: 0, actTick: LONG_AGO, lastMoveTick: LONG_AGO };
    actor.x = x;
    actor.y = y;
    actor.seenTick = this.frame.view.tick;
    this.actors.set(id, actor);
    return actor;
  }

  kindOf(id: number): EnemyKind | undefined {
    return this.actors.get(id)?.kind;
  }

  placeOf(id: number): Point {
    return this.actors.get(id) ?? this.ear;
  }

  place(at: Point, cue: SoundCue, { level = 1, climb = 0, urgent = false, crowd }: Placing): PlacedCue {
    const { width, zoom } = this.frame.rules.camera;
    const side = (at.x - this.ear.x) / (width / zoom / 2);
    const away = isPlane(this.frame) ? distanceBetween(at, this.ear) / ARMS_REACH : Math.abs(side);
    const nearness = clamp(1 / away, FARTHEST_LEVEL, 1);
    return { cue, climb, urgent, crowd, level: level * nearness, pan: WIDEST_PAN * clamp(side, -1, 1) };
  }
}
