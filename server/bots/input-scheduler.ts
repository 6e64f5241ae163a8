import { MAX_STAMP_AGE_MS } from "../../shared/time/grading.ts";
import { msToTicks, NEVER, tickAt, TICKS_PER_SECOND, tickToMs } from "../../shared/time/ticks.ts";
import { IDLE_INPUT, newIdleInput, type HeroInput, type Press } from "../../shared/protocol/input.ts";
import type { Action } from "../../shared/protocol/names.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { Point } from "../../shared/protocol/space.ts";
import { clamp, isDirection, lengthOf, type Mutable } from "../../shared/space/geometry.ts";
import { blockedBy } from "../../shared/space/relief.ts";
import { moveBody } from "../../shared/space/terrain.ts";
import { gapToDestination, type DashPlan, type Destination } from "./predicted-path.ts";
import type { BotPerception } from "./perception.ts";

interface PlannedPress extends Press {
  readonly tick: number;
  /** The point that the press is aimed at. */
  readonly aim: Point | undefined;
}

/** Shoot is down from the first of these ticks, and is let go on the second. */
interface Hold {
  readonly fromTick: number;
  readonly toTick: number;
  readonly aim: Point;
}

/**
 * Turns a bot's decisions into input, each at its scheduled time. The wait is the bot's reaction time. The only thing
 * that the scheduler knows without delay is where its own hero stands.
 */
export class InputScheduler {
  /** The destination that was decided last, which may not be in force yet. */
  latestDestination: Destination | undefined;
  dash: DashPlan | undefined;
  jumpTick = NEVER;
  /** Whether Shoot is held down. */
  isFiring = false;
  /** The destination that is in force. */
  destination: Destination | undefined;
  private readonly destinations: { readonly tick: number; readonly destination: Destination | undefined }[] = [];
  private nextDestinationTick = NEVER;
  private presses: PlannedPress[] = [];
  private hold: Hold | undefined;
  private nextPressTick = NEVER;
  private readonly input: Mutable<HeroInput> = newIdleInput();

  /** The presses that are scheduled and not yet made. */
  get pendingPresses(): readonly Press[] {
    return this.presses;
  }

  moveTo(destination: Destination | undefined, tick: number): void {
    this.latestDestination = destination;
    if (this.destinations.length === 0) this.nextDestinationTick = tick;
    this.destinations.push({ tick, destination });
  }

  press(action: Action, atMs: number, aim?: Point): void {
    const tick = tickAt(atMs);
    this.presses.push({ action, atMs, tick, aim });
    this.nextPressTick = Math.min(this.nextPressTick, tick);
  }

  /** The press goes before any others of its tick. */
  pressFirst(action: Action, atMs: number): void {
    this.press(action, atMs);
    this.presses.unshift(...this.presses.splice(-1));
  }

  /** Presses Shoot, and holds it down until `letGo`, or at the latest until `untilMs`. */
  holdShoot(atMs: number, untilMs: number, aim: Point): void {
    this.press("shoot", atMs, aim);
    this.hold = { fromTick: tickAt(atMs), toTick: tickAt(untilMs), aim };
  }

  letGo(atMs: number, aim: Point): void {
    this.hold &&= { fromTick: this.hold.fromTick, toTick: tickAt(atMs), aim };
  }

  pressDash({ x, y }: Point, atMs: number): void {
    this.dash = { x, y, tick: tickAt(atMs) };
    this.press("dash", atMs);
  }

  /**
   * Where the destinations decided so far will have taken the hero by `tick`. It ignores a dash that has not started.
   */
  placeAt({ hero, tick: now, view }: BotPerception, tick: number): Point {
    const place = { x: hero.x, y: hero.y };
    let { destination } = this;
    let fromTick = Math.max(now, hero.dashTick + msToTicks(hero.stats.dash.ms));
    moveBody(place, hero.slideX * (fromTick - now), hero.slideY * (fromTick - now), hero.stats.radius, view.terrain);
    for (let index = 0; index <= this.destinations.length; index++) {
      const next = index < this.destinations.length ? this.destinations[index] : undefined;
      const toTick = clamp(next?.tick ?? tick, fromTick, Math.max(fromTick, tick));
      const distance = destination ? lengthOf(place.x - destination.x, place.y - destination.y) : 0;
      if (destination && isDirection(distance)) {
        const most = ((toTick - fromTick) * hero.speed) / TICKS_PER_SECOND;
        const share = clamp(gapToDestination(distance, destination), -most, most) / distance;
        moveBody(
          place,
          (destination.x - place.x) * share,
          (destination.y - place.y) * share,
          hero.stats.radius,
          blockedBy(view.terrain, "pits"),
        );
      }
      destination = next?.destination;
      fromTick = toTick;
    }
    return place;
  }

  nextInput(hero: HeroView, tick: number): Mutable<HeroInput> {
    const { input, destinations } = this;
    while (tick >= this.nextDestinationTick) {
      this.destination = destinations.shift()?.destination;
      this.nextDestinationTick = destinations.length > 0 ? (destinations[0]?.tick ?? NEVER) : NEVER;
    }
    this.walk(hero);
    input.firing = this.isFiring;
    input.jump = tick >= this.jumpTick;
    if (input.jump) this.jumpTick = NEVER;
    input.aimX = input.aimY = 0;
    if (this.hold) this.keepHolding(this.hold, hero, tick);
    input.presses = tick >= this.nextPressTick ? this.duePresses(hero, tick) : IDLE_INPUT.presses;
    return input;
  }

  private keepHolding({ fromTick, toTick, aim }: Hold, hero: HeroView, tick: number): void {
    const { input } = this;
    if (tick < toTick) {
      input.firing ||= tick >= fromTick;
      return;
    }
    input.aimX = aim.x - hero.x;
    input.aimY = aim.y - hero.y;
    this.hold = undefined;
  }

  private walk(hero: HeroView): void {
    const { input, destination } = this;
    input.moveX = input.moveY = 0;
    if (!destination) return;
    const distance = lengthOf(hero.x - destination.x, hero.y - destination.y);
    const gap = gapToDestination(distance, destination);
    if (Math.abs(gap) < 1 || !isDirection(distance)) return;
    const push = clamp((gap * TICKS_PER_SECOND) / hero.speed, -1, 1) / distance;
    input.moveX = (destination.x - hero.x) * push;
    input.moveY = (destination.y - hero.y) * push;
  }

  /** A press whose moment was skipped is dropped, as a player would not make it late. */
  private duePresses(hero: HeroView, tick: number): Press[] {
    const { input, dash } = this;
    const due: Press[] = [];
    const waiting: PlannedPress[] = [];
    this.nextPressTick = NEVER;
    for (const planned of this.presses) {
      if (planned.tick > tick) {
        waiting.push(planned);
        this.nextPressTick = Math.min(this.nextPressTick, planned.tick);
      } else if (tickToMs(tick) - planned.atMs <= MAX_STAMP_AGE_MS) {
        due.push({ action: planned.action, atMs: planned.atMs });
        if (!planned.aim) continue;
        input.aimX = planned.aim.x - hero.x;
        input.aimY = planned.aim.y - hero.y;
      }
    }
    this.presses = waiting;
    if (dash && dash.tick <= tick) {
      input.moveX = dash.x;
      input.moveY = dash.y;
      this.dash = undefined;
    }
    return due;
  }
}
