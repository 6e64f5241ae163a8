import { MAX_STAMP_AGE_MS } from "../../shared/time/grading.ts";
import { msToTicks, NEVER, tickAt, TICKS_PER_SECOND, tickToMs } from "../../shared/time/ticks.ts";
import { IDLE_INPUT, type HeroInput, type Press } from "../../shared/protocol/input.ts";
import type { Action } from "../../shared/protocol/names.ts";
import type { HeroView, Point } from "../../shared/protocol/view.ts";
import { clamp, distanceBetween, isDirection, type Mutable } from "../../shared/space/geometry.ts";
import { moveBody } from "../../shared/space/terrain.ts";
import { gapToStance, type DashPlan, type Stance } from "./course.ts";
import type { Outlook } from "./outlook.ts";

interface PlannedPress extends Press {
  readonly tick: number;
  /** Where the reticle is for it. */
  readonly aim: Point | undefined;
}

/**
 * Carries out what a bot has decided, each thing at its appointed time. That wait is the bot's reaction time. The only
 * thing that the hands know without delay is where their own hero stands.
 */
export class Hands {
  /** The latest stance decided on, which may not be in force yet. */
  intended: Stance | undefined;
  dash: DashPlan | undefined;
  jumpTick = NEVER;
  private stance: Stance | undefined;
  private readonly stances: { readonly tick: number; readonly stance: Stance | undefined }[] = [];
  private presses: PlannedPress[] = [];
  private nextPressTick = NEVER;
  private readonly input: Mutable<HeroInput> = { ...IDLE_INPUT };

  takeStance(stance: Stance | undefined, tick: number): void {
    this.intended = stance;
    this.stances.push({ tick, stance });
  }

  press(action: Action, atMs: number, aim?: Point): void {
    const tick = tickAt(atMs);
    this.presses.push({ action, atMs, tick, aim });
    this.nextPressTick = Math.min(this.nextPressTick, tick);
  }

  pressDash({ x, y }: Point, atMs: number): void {
    this.dash = { x, y, tick: tickAt(atMs) };
    this.press("dash", atMs);
  }

  /** Where the stances decided so far will have taken the hero by `tick`. It does not allow for a dash to come. */
  placeAt({ hero, tick: now, rules, view }: Outlook, tick: number): Point {
    const place = { x: hero.x, y: hero.y };
    let [stance, fromTick] = [this.stance, Math.max(now, hero.dashTick + msToTicks(rules.hero.dash.ms))];
    moveBody(place, hero.slideX * (fromTick - now), hero.slideY * (fromTick - now), rules.hero.radius, view.terrain);
    for (let index = 0; index <= this.stances.length; index++) {
      const next = this.stances[index];
      const toTick = clamp(next?.tick ?? tick, fromTick, Math.max(fromTick, tick));
      const distance = stance ? distanceBetween(place, stance) : 0;
      if (stance && isDirection(distance)) {
        const most = ((toTick - fromTick) * hero.speed) / TICKS_PER_SECOND;
        const share = clamp(gapToStance(distance, stance), -most, most) / distance;
        moveBody(place, (stance.x - place.x) * share, (stance.y - place.y) * share, rules.hero.radius, view.terrain);
      }
      [stance, fromTick] = [next?.stance, toTick];
    }
    return place;
  }

  work(hero: HeroView, tick: number): HeroInput {
    const { input, stances } = this;
    while (stances[0] && stances[0].tick <= tick) this.stance = stances.shift()?.stance;
    this.walk(hero);
    input.jump = tick >= this.jumpTick;
    if (input.jump) this.jumpTick = NEVER;
    input.aimX = input.aimY = 0;
    input.presses = tick >= this.nextPressTick ? this.duePresses(hero, tick) : IDLE_INPUT.presses;
    return input;
  }

  private walk(hero: HeroView): void {
    const { input, stance } = this;
    input.moveX = input.moveY = 0;
    if (!stance) return;
    const distance = distanceBetween(hero, stance);
    const gap = gapToStance(distance, stance);
    if (Math.abs(gap) < 1 || !isDirection(distance)) return;
    const push = clamp((gap * TICKS_PER_SECOND) / hero.speed, -1, 1) / distance;
    input.moveX = (stance.x - hero.x) * push;
    input.moveY = (stance.y - hero.y) * push;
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
