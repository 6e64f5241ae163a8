import { connectDelay } from "../../../shared/time/grading.ts";
import { msToTicks, NEVER, tickAt, tickToMs } from "../../../shared/time/ticks.ts";
import { isDashReady } from "../../../shared/hero/status.ts";
import { airTicks } from "../../../shared/hero/stats.ts";
import type { VolleyView } from "../../../shared/protocol/attacks.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { isBreakable } from "../../../shared/space/breakables.ts";
import { hitboxCovers } from "../../../shared/space/hitbox.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { isOverPit } from "../../../shared/space/relief.ts";
import { flownAt } from "../../../shared/space/shot-contact.ts";
import type { BotSetup } from "../bot.ts";
import { needsDash } from "../hints.ts";
import type { InputScheduler } from "../input-scheduler.ts";
import { isReachable, isTarget, nearestTarget, THINK_TICKS, type BotPerception, type Tactics } from "../perception.ts";
import { walkTo } from "../predicted-path.ts";
import { needsMelee, StageNavigator, wantedAct } from "../stage-tasks.ts";
import { planAnchor, planAttack } from "../top-down/offence.ts";
import { HEADINGS, STAND, destinationAlong } from "../top-down/headings.ts";
import { padded, addDangerCosts } from "./danger-costs.ts";
import { trajectoryStartOf, dashEndOf, type TrajectoryStart } from "./trajectory-start.ts";
import { isInView, addPositionCosts } from "./position-costs.ts";
import { avoidPits, meetsLedge } from "./relief.ts";
import { TrajectorySet, type Trajectory } from "./trajectories.ts";
import { Navigator } from "./navigator.ts";

/** The reward for keeping the current heading or standing still, which stops the bot from jittering. */
const MOMENTUM_BONUS = 0.2;
/** A dash through a shot starts this many ticks before the shot would touch. */
const DASH_LEAD_TICKS = 4;
/** Where a stage asks for melee, the bot stands at this share of its reach from the enemy. */
const MELEE_SHARE = 0.6;

/**
 * Tactics for an Expedition's rooms and for top-view levels: the bot steers between shots, evades each attack by its
 * shape, and shoots what it sees.
 */
export class RoomTactics implements Tactics {
  private readonly trajectories = new TrajectorySet();
  private readonly navigator: Navigator;
  private readonly stageNavigator = new StageNavigator();
  /** Where the stage sends the bot. */
  private waypoint: Point | undefined;
  private headingIndex = STAND;
  private landTick = 0;
  private isSafeToStand = true;

  constructor(
    private readonly scheduler: InputScheduler,
    setup: BotSetup,
  ) {
    this.navigator = new Navigator(setup);
  }

  planMovement(perception: BotPerception): void {
    const { scheduler } = this;
    const { room, visit } = perception.view;
    const start = trajectoryStartOf(scheduler, perception);
    if (!room || !visit) this.playStage(perception, start);
    else if (visit.state === "fight") this.fight(perception, start);
    else this.walkTo(this.navigator.nextWaypoint(perception, start, room, visit), start, perception);
    this.climb(perception, start);
  }

  /** If a hitbox will still cover the hero on this beat, the bot dashes through it. */
  planBeat(perception: BotPerception): void {
    const { scheduler } = this;
    const { view, rules, rolls } = perception;
    if (view.visit && view.visit.state !== "fight") return;
    const { beatTick } = rolls;
    const { x, y } = scheduler.placeAt(perception, beatTick + connectDelay(rules));
    const place = { x, y, z: 0 };
    const isStruck = view.hitboxes.some(
      (hitbox) =>
        hitbox.landTick === beatTick &&
        hitbox.cancelTick === NEVER &&
        hitboxCovers(needsDash(hitbox) ? padded(padded(hitbox)) : hitbox, place),
    );
    if (rolls.noticesDanger && isStruck) this.dash(perception, rolls.pressMs);
    const seen = view.enemies.filter((enemy) => isTarget(enemy, perception) && isInView(perception, place, enemy));
    planAnchor(
      scheduler,
      perception,
      view.enemies.filter(({ id }) => !isBreakable(view.terrain, id)),
    );
    planAttack(scheduler, perception, {
      seen,
      dashes: scheduler.dash !== undefined,
      mayRoot: () => this.isSafeToStand,
    });
  }

  /** A bot plans its way as if ledges were level ground, and jumps as it comes to one. */
  private climb({ view: { terrain }, hero, actTick }: BotPerception, start: Point): void {
    const { scheduler } = this;
    const to = scheduler.latestDestination;
    if (!terrain.relief || !to || hero.floorZ > 0 || actTick < this.landTick) return;
    if (!meetsLedge(terrain.relief, start, to, hero.stats.radius)) return;
    scheduler.jumpTick = actTick;
    this.landTick = actTick + airTicks(hero);
  }

  private playStage(perception: BotPerception, start: TrajectoryStart): void {
    const { scheduler } = this;
    const { view, hero, actTick } = perception;
    if (wantedAct(perception) === "jump") scheduler.jumpTick = Math.min(scheduler.jumpTick, actTick);
    const waypoint = this.stageNavigator.nextWaypoint(perception);
    this.waypoint = waypoint;
    const target = needsMelee(perception) ? nearestTarget(perception, start) : undefined;
    const isInDanger = view.hitboxes.length > 0 || view.enemies.some((enemy) => isReachable(enemy, perception));
    if (!target && (!waypoint || (view.goal.place && isInDanger))) return this.fight(perception, start);
    this.isSafeToStand = true;
    this.walkTo(waypoint ?? target, start, perception, waypoint ? 0 : hero.stats.strike.reach * MELEE_SHARE);
  }

  private walkTo(point: Point | undefined, from: Point, perception: BotPerception, within = 0): void {
    this.scheduler.moveTo(walkTo(perception, from, point, within), perception.actTick);
  }

  private cheapestTrajectory(perception: BotPerception, start: TrajectoryStart): Trajectory {
    const { trajectories } = this;
    trajectories.begin(perception, start);
    addPositionCosts(trajectories, perception, this.waypoint);
    const { relief } = perception.view.terrain;
    if (relief && (start.tick < this.landTick || isOverPit(relief, start))) avoidPits(trajectories, relief);
    if (perception.rolls.noticesDanger) addDangerCosts(trajectories, perception);
    for (const trajectory of trajectories.all)
      if (trajectory.headingIndex === this.headingIndex || trajectory.headingIndex === STAND)
        trajectory.cost -= MOMENTUM_BONUS;
    return trajectories.best;
  }

  private fight(perception: BotPerception, start: TrajectoryStart): void {
    const { scheduler } = this;
    const { view, hero, rolls, actTick } = perception;
    // Even on a beat when it ignores danger, a bot keeps running from a homing shot.
    if (!rolls.noticesDanger && view.seekers.some(({ target }) => target === hero.id)) return;
    const best = this.cheapestTrajectory(perception, start);
    this.headingIndex = best.headingIndex;
    this.isSafeToStand = this.trajectories.all.some(
      ({ headingIndex, hitTicks }) => headingIndex === STAND && hitTicks === NEVER,
    );
    scheduler.moveTo(destinationAlong(best.headingIndex, hero), actTick);
    if (!rolls.noticesDanger) return;
    for (const volley of view.volleys) if (volley.shape === "ring") this.jumpRing(volley, best, perception);
    if (best.hitTicks > DASH_LEAD_TICKS + THINK_TICKS) return;
    const dashMs = tickToMs(start.tick + best.hitTicks - DASH_LEAD_TICKS) + rolls.uncuedErrorMs;
    this.dash(perception, Math.max(tickToMs(start.tick), dashMs));
  }

  /** Times a jump so that its top is over the ring. */
  private jumpRing(ring: VolleyView, trajectory: Trajectory, { hero, rolls, actTick }: BotPerception): void {
    const { trajectories, scheduler } = this;
    const { tick } = trajectories.start;
    const air = airTicks(hero);
    const ahead = air / 2 + THINK_TICKS;
    const gapAt = (ticks: number): number =>
      distanceBetween(ring, trajectories.placeOn(trajectory, ticks)) - flownAt(ring, tick + ticks);
    const [now, soon] = [gapAt(0), gapAt(ahead)];
    if (now <= -ring.radius || soon > 0 || soon >= now) return;
    const crossTick = tick + (ahead * now) / (now - soon);
    if (crossTick < this.landTick) return;
    const jumpTick = Math.round(crossTick - air / 2 + msToTicks(rolls.uncuedErrorMs));
    scheduler.jumpTick = Math.max(jumpTick, actTick, this.landTick);
    this.landTick = scheduler.jumpTick + air;
  }

  /** Dashes if the dash is ready, toward the end point from which the cheapest trajectory leads on. */
  private dash(perception: BotPerception, atMs: number): void {
    const { scheduler } = this;
    const { hero, tempo, restrictions } = perception;
    if (restrictions.includes("no-dash") || scheduler.dash || !isDashReady(hero, tempo.nearestBeat(atMs))) return;
    const costs = HEADINGS.slice(0, STAND).map(
      ({ x, y }) =>
        this.cheapestTrajectory(perception, dashEndOf(scheduler, perception, { x, y, tick: tickAt(atMs) })).cost,
    );
    scheduler.pressDash(HEADINGS[costs.indexOf(Math.min(...costs))] ?? hero, atMs);
  }
}
