import { reachAgainst } from "../../shared/hero/melee.ts";
import { isDashReady, isDown, isOverheated } from "../../shared/hero/status.ts";
import type { HeroInput } from "../../shared/protocol/input.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { MeleeHitboxView } from "../../shared/protocol/attacks.ts";
import { distanceBetween, lengthOf } from "../../shared/space/geometry.ts";
import { hitboxCovers } from "../../shared/space/hitbox.ts";
import { isLane } from "../../shared/space/terrain.ts";
import { LONG_AGO, msToTicks, NEVER, tickToMs } from "../../shared/time/ticks.ts";
import type { Simulation } from "../sim/simulation.ts";
import { measuresOfAim } from "./aims.ts";
import type { Evidence } from "./evidence.ts";
import { seenEnemies } from "./seen-enemies.ts";

/** A beat's situation is noted this long before it, which is earlier than nearly any press for that beat. */
const SITUATION_LEAD_TICKS = msToTicks(200);
/** A target must have been there for this long by then. It is looked for at intervals, to save time. */
const TARGET_TICKS = msToTicks(400);
const TARGET_CHECK_TICKS = 8;
/** A target within this share of the gun's range is an easy one. */
const EASY_RANGE = 0.8;
/** A hero is at rest once it has not been steered for this long, so that no earlier decision is still on its way. */
const REST_TICKS = msToTicks(500);
/** A later move than this is no answer. */
const LONGEST_REACTION_TICKS = msToTicks(1200);

/** A melee attack is this near to a hero who dodges it, beyond its reach, in px. */
const DODGE_MARGIN = 100;

/** Melee attacks land on the beat. In a lane a shot cannot be walked round, and the way through it is a dash on the beat. */
function isDashCued({ view, tempo }: Simulation, hero: HeroView, tick: number): boolean {
  const isDodged = (hitbox: MeleeHitboxView): boolean =>
    Math.abs(tempo.beatAtTick(hitbox.landTick) - tempo.beatAtTick(tick)) < 1 &&
    distanceBetween(hero, hitbox) <= hitbox.reach + DODGE_MARGIN;
  return isLane(view.terrain) || view.hitboxes.some(isDodged);
}

/** Gathers one hero's evidence from its inputs, each beside the world that its holder saw. */
export class HeroObserver {
  private targetSinceTick = NEVER;
  private movedTick = LONG_AGO;
  /** The first is the run's own start. */
  private surpriseTicks = [1];

  constructor(readonly evidence: Evidence) {}

  /** Something happened that the holder could not have timed a move to. */
  surprise(tick: number): void {
    if (tick > (this.surpriseTicks.at(-1) ?? 0)) this.surpriseTicks.push(tick);
  }

  /** Call this before the input is applied. */
  observe(simulation: Simulation, hero: HeroView, tick: number, input: HeroInput): void {
    const { tempo } = this.evidence;
    if (isDown(hero)) {
      this.targetSinceTick = NEVER;
      this.movedTick = tick;
      return;
    }
    this.noteMove(tick, input);
    if (tempo.isCountIn(tick)) return;
    this.notePresses(simulation, hero, tick, input);
    const beat = tempo.beatOf(tick) + 1;
    const isSituationDue = tick === tempo.tickOf(beat) - SITUATION_LEAD_TICKS;
    if (!isSituationDue && tick % TARGET_CHECK_TICKS !== 0) return;

    const { hitboxes, volleys } = simulation.view;
    const [nearest] = seenEnemies(simulation, hero, tick);
    const distance = nearest ? distanceBetween(hero, nearest) : Infinity;
    const hasTarget = distance <= hero.stats.gun.range * EASY_RANGE && !isOverheated(hero);
    this.targetSinceTick = hasTarget ? Math.min(this.targetSinceTick, tick) : NEVER;
    if (!isSituationDue) return;
    const landing = hitboxes.filter((each) => each.landTick === tick + SITUATION_LEAD_TICKS && each.cancelTick > tick);
    this.evidence.situations.push({
      beat,
      hasTarget: tick - this.targetSinceTick >= TARGET_TICKS,
      isThreatened: isDashReady(hero, beat) && landing.some((hitbox) => hitboxCovers(hitbox, hero)),
      isInReach: !!nearest && distance <= reachAgainst(nearest.enemy, hero.stats.strike.reach),
      isUnderFire: volleys.some(({ damageSpec, launchTick }) => damageSpec && launchTick <= tick),
    });
  }

  private notePresses(simulation: Simulation, hero: HeroView, tick: number, input: HeroInput): void {
    const { presses, aims, tempo, cuedDashTicks } = this.evidence;
    const ms = tickToMs(tick);
    if (input.jump) presses.push({ action: "jump", ms });
    if (input.firing && tempo.isBeatTick(tick)) presses.push({ action: "fire", ms });
    if (input.presses.length === 0) return;
    for (const { action } of input.presses) presses.push({ action, ms });
    if (input.presses.some(({ action }) => action === "dash") && isDashCued(simulation, hero, tick))
      cuedDashTicks.add(tick);
    if (!input.presses.some(({ action }) => action === "shoot" || action === "strike") || isOverheated(hero)) return;
    for (const measure of measuresOfAim(input, hero, seenEnemies(simulation, hero, tick), simulation.view))
      aims.push({ ms, ...measure });
  }

  private noteMove(tick: number, { moveX, moveY, presses }: HeroInput): void {
    // A dash is steered for one tick, and is timed to the beat.
    if (lengthOf(moveX, moveY) === 0 || presses.some(({ action }) => action === "dash")) return;
    if (this.surpriseTicks.length > 0) {
      // The hero trails the world, so the latest surprises may not have reached its screen yet.
      for (const since of this.surpriseTicks.filter((each) => each <= tick)) {
        if (since - this.movedTick >= REST_TICKS && tick - since <= LONGEST_REACTION_TICKS)
          this.evidence.reactions.push({ ms: tickToMs(tick), ticks: tick - since });
      }
      this.surpriseTicks = this.surpriseTicks.filter((each) => each > tick);
    }
    this.movedTick = tick;
  }
}
