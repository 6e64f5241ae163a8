import { connectDelay } from "../../../shared/time/grading.ts";
import { msToTicks, NEVER } from "../../../shared/time/ticks.ts";
import { isAirborne, isDashReady } from "../../../shared/hero/status.ts";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import type { MeleeHitboxView } from "../../../shared/protocol/attacks.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { hitboxCovers } from "../../../shared/space/hitbox.ts";
import { distanceBetween, isOnScreen, lengthOf } from "../../../shared/space/geometry.ts";
import { isCoverBetween } from "../../../shared/space/terrain.ts";
import type { InputScheduler } from "../input-scheduler.ts";
import { type BotPerception, type Tactics } from "../perception.ts";
import { gunRange } from "../weapon-hints.ts";
import { planAnchor, planAttack } from "./offence.ts";
import { HEADINGS, STAND, destinationAlong } from "./headings.ts";
import { HeadingCosts } from "./heading-costs.ts";

/** The rewards for keeping the current heading, and for turning steadily one way to close a loop. */
const MOMENTUM_BONUS = 0.25;
const LOOP_BONUS = 0.9;
/** How many movement decisions each of a loop's eight sides lasts. */
const THINKS_PER_SIDE = 4;

/** Tactics for an open arena: the bot kites toward open ground, and shoots what is nearest. */
export class HordeTactics implements Tactics {
  private readonly headingCosts = new HeadingCosts();
  private headingIndex = STAND;
  private thinksOnHeading = 0;

  constructor(private readonly scheduler: InputScheduler) {}

  planMovement(perception: BotPerception): void {
    const { headingCosts, scheduler } = this;
    const { view, hero, rolls, buildHints, actTick } = perception;
    const start = scheduler.placeAt(perception, actTick);
    headingCosts.begin(perception, start);
    headingCosts.avoidCrowd(perception, view.enemies);
    if (rolls.noticesDanger) {
      headingCosts.avoidHitboxes(perception);
      headingCosts.avoidShots(perception);
    }
    headingCosts.seekObjectives(perception);
    const nearest = nearestEnemy(start, view.enemies);
    const isOutOfRange = nearest && distanceBetween(start, nearest) > gunRange(perception) * 0.8;
    if (isOutOfRange && !perception.isStandIn) headingCosts.seek(nearest, 0.8);
    const isLooping = nearest !== undefined && this.headingIndex !== STAND && buildHints.runsLoops;
    if (isLooping)
      headingCosts.add(
        this.thinksOnHeading < THINKS_PER_SIDE ? this.headingIndex : (this.headingIndex + 1) % STAND,
        -LOOP_BONUS,
      );
    else headingCosts.add(nearest ? this.headingIndex : STAND, -MOMENTUM_BONUS);
    const headingIndex = headingCosts.best;
    this.thinksOnHeading = headingIndex === this.headingIndex ? this.thinksOnHeading + 1 : 1;
    this.headingIndex = headingIndex;
    scheduler.moveTo(destinationAlong(headingIndex, hero), actTick);
  }

  planBeat(perception: BotPerception): void {
    const { scheduler } = this;
    const { view, hero, rules, rolls } = perception;
    const seen = view.enemies.filter((enemy) => isOnScreen(enemy, hero, rules));
    planAnchor(scheduler, perception, seen);
    const place = scheduler.placeAt(perception, rolls.beatTick + connectDelay(rules));
    const { terrain } = view;
    const exposed = terrain.cover.length > 0 ? seen.filter((enemy) => !isCoverBetween(place, enemy, terrain)) : seen;
    const hitbox = hitboxOnBeat(perception, place);
    const dashes = rolls.noticesDanger && hitbox !== undefined && this.evade(hitbox, perception);
    const mayRoot = (at: Point): boolean => !(rolls.noticesDanger && hitboxOnBeat(perception, at));
    if (!dashes || rolls.choosesWell) planAttack(scheduler, perception, { seen: exposed, dashes, mayRoot });
    if (dashes)
      scheduler.pressDash(HEADINGS[this.headingIndex === STAND ? 0 : this.headingIndex] ?? place, rolls.pressMs);
  }

  /** Jumps a low hitbox. Returns whether the bot should dash through the hitbox instead. */
  private evade(hitbox: MeleeHitboxView, { hero, rolls, restrictions, actTick }: BotPerception): boolean {
    if (hitbox.height < hero.stats.jump.height / 2 && !isAirborne(hero)) {
      this.scheduler.jumpTick = actTick + msToTicks(rolls.uncuedErrorMs / 2);
      return false;
    }
    return !restrictions.includes("no-dash") && isDashReady(hero, rolls.beat);
  }
}

/** A horde is too large for `nearestTo`, which is slowed by the many shapes that it meets. */
function nearestEnemy({ x, y }: Point, enemies: readonly EnemyView[]): EnemyView | undefined {
  let nearest: EnemyView | undefined;
  let least = Infinity;
  for (const enemy of enemies) {
    const distance = lengthOf(x - enemy.x, y - enemy.y);
    if (distance >= least) continue;
    nearest = enemy;
    least = distance;
  }
  return nearest;
}

/** A hitbox that will land on this point on the coming beat. */
const hitboxOnBeat = ({ view, rolls }: BotPerception, { x, y }: Point): MeleeHitboxView | undefined =>
  view.hitboxes.find(
    (hitbox) =>
      hitbox.landTick === rolls.beatTick && hitbox.cancelTick === NEVER && hitboxCovers(hitbox, { x, y, z: 0 }),
  );
