import { MAX_LAG_TICKS } from "../../shared/time/ticks.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import { IDLE_INPUT, type HeroInput } from "../../shared/protocol/input.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { Position } from "../../shared/protocol/space.ts";
import type { WorldView } from "../../shared/protocol/view.ts";

import { clamp, distanceBetween } from "../../shared/space/geometry.ts";
import type { PredictionSetup } from "./predicted-combat.ts";
import { PredictedWorld } from "./predicted-world.ts";
import { interpolateHero, type Footing } from "./snapshot-buffer.ts";

/** The share of a position correction that is left after each tick. */
const EASE = 0.8;
/** A correction of more px than this is a teleport, as through the gate, and is not eased. */
const MAX_EASED = 300;

/** Predicts the local hero. On each patch it starts again from the server's hero, and replays the unacknowledged input. */
export class Prediction {
  predicted: PredictedWorld;
  /** Where the hero was when it left the previous room. */
  exit: Position;
  private room: WorldView["room"];
  /** By tick, the input that has been sent and that no patch has acknowledged. */
  private readonly inputs = new Map<number, HeroInput>();
  private previous: Footing;
  private readonly error = { x: 0, y: 0 };

  constructor(
    known: HeroView,
    private readonly setup: PredictionSetup,
  ) {
    this.predicted = new PredictedWorld(known, setup, undefined);
    this.previous = known;
    this.exit = { x: known.x, y: known.y, z: known.z };
    this.room = setup.snapshots.newest.room;
  }

  get hero(): HeroView {
    return this.predicted.hero;
  }

  /** The next tick to read input for. After a long frame, ticks past the lag cap are idled, as the server idles them. */
  nextTick(dueTick: number): number {
    this.replayTo(dueTick - MAX_LAG_TICKS);
    return this.hero.tick + 1;
  }

  step(input: HeroInput): readonly GameEvent[] {
    this.inputs.set(this.hero.tick + 1, input);
    this.error.x *= EASE;
    this.error.y *= EASE;
    return this.advance(input);
  }

  reconcile(known: HeroView): void {
    const { hero: before, previous } = this;
    for (const tick of this.inputs.keys()) if (tick <= known.tick) this.inputs.delete(tick);
    this.predicted = new PredictedWorld(known, this.setup, this.predicted);
    this.replayTo(before.tick);
    const { hero, error } = this;
    const { room } = this.setup.snapshots.newest;
    if (room !== this.room) this.exit = { x: before.x, y: before.y, z: before.z };
    const isEased = room === this.room && distanceBetween(before, hero) <= MAX_EASED;
    this.room = room;
    error.x = isEased ? error.x + before.x - hero.x : 0;
    error.y = isEased ? error.y + before.y - hero.y : 0;
    this.previous = {
      x: previous.x + hero.x - before.x,
      y: previous.y + hero.y - before.y,
      z: previous.z,
      floorZ: previous.floorZ,
    };
  }

  /** The hero to draw: interpolated between its last two positions, with corrections eased in. */
  shownAt(tick: number): HeroView {
    const { hero, error } = this;
    const elapsed = clamp(tick - hero.tick, 0, 1);
    const { x, y, z, floorZ } = interpolateHero(this.previous, hero, elapsed, 1);
    return { ...hero, tick: hero.tick + elapsed, x: x + error.x, y: y + error.y, z, floorZ };
  }

  private replayTo(tick: number): void {
    while (this.hero.tick < tick) this.advance(this.inputs.get(this.hero.tick + 1) ?? IDLE_INPUT);
  }

  private advance(input: HeroInput): readonly GameEvent[] {
    const { x, y, z, floorZ } = this.hero;
    this.previous = { x, y, z, floorZ };
    return this.predicted.step(input);
  }
}
