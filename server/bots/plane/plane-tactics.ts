import { connectDelay } from "../../../shared/time/grading.ts";
import { beatToTick, msToTicks, NEVER } from "../../../shared/time/ticks.ts";
import { isAirborne, isDashReady } from "../../../shared/hero/status.ts";
import type { MeleeHitboxView, Point } from "../../../shared/protocol/view.ts";
import { hitboxCovers } from "../../../shared/space/hitbox.ts";
import { distanceBetween, isOnScreen, nearestTo } from "../../../shared/space/geometry.ts";
import type { Hands } from "../hands.ts";
import { owns, type Outlook, type Tactics } from "../outlook.ts";
import { planAnchor, planAttack } from "./gunnery.ts";
import { HEADINGS, STAND, stanceAlong } from "./headings.ts";
import { Ways } from "./steering.ts";

/** What it is worth to keep going, and to keep turning one way with a trail that closes loops. */
const MOMENTUM = 0.25;
const LOOPING = 0.9;
/** Glances spent on each of a loop's eight sides. */
const GLANCES_PER_SIDE = 4;

/** Against a horde: it kites toward open ground, and shoots what is nearest. */
export class PlaneTactics implements Tactics {
  private readonly ways = new Ways();
  private way = STAND;
  private glancesOnWay = 0;

  constructor(private readonly hands: Hands) {}

  glance(outlook: Outlook): void {
    const { ways, hands } = this;
    const { view, hero, rules, focus, actTick } = outlook;
    const start = hands.placeAt(outlook, actTick);
    ways.begin(outlook, start);
    ways.avoidCrowd(outlook, view.enemies);
    if (focus.wary) {
      ways.avoidBlows(outlook);
      ways.avoidShots(outlook);
    }
    ways.runErrands(outlook);
    const nearest = nearestTo(start, view.enemies, () => true);
    const isFarOff = nearest && distanceBetween(start, nearest) > rules.hero.gun.range * 0.8;
    if (isFarOff && !outlook.isStandIn) ways.seek(nearest, 0.8);
    const isLooping = nearest !== undefined && this.way !== STAND && owns(outlook, "magicAbyss");
    if (isLooping) ways.add(this.glancesOnWay < GLANCES_PER_SIDE ? this.way : (this.way + 1) % STAND, -LOOPING);
    else ways.add(nearest ? this.way : STAND, -MOMENTUM);
    const way = ways.best;
    this.glancesOnWay = way === this.way ? this.glancesOnWay + 1 : 1;
    this.way = way;
    hands.takeStance(stanceAlong(way, hero), actTick);
  }

  planBeat(outlook: Outlook): void {
    const { hands } = this;
    const { view, hero, rules, focus } = outlook;
    const beatTick = beatToTick(focus.beat);
    const seen = view.enemies.filter((enemy) => isOnScreen(enemy, hero, rules));
    planAnchor(hands, outlook, seen);
    const place = hands.placeAt(outlook, beatTick + connectDelay(rules));
    const hitbox = blowFalling(outlook, place);
    const dashes = focus.wary && hitbox !== undefined && this.evade(hitbox, outlook);
    const mayRoot = (at: Point): boolean => !(focus.wary && blowFalling(outlook, at));
    if (!dashes || focus.wise) planAttack(hands, outlook, { seen, dashes, mayRoot });
    if (dashes) hands.pressDash(HEADINGS[this.way === STAND ? 0 : this.way] ?? place, focus.pressMs);
  }

  /** Jumps a low blow. Returns whether it dashes through one instead. */
  private evade(hitbox: MeleeHitboxView, { hero, rules, focus, restriction, actTick }: Outlook): boolean {
    if (hitbox.height < rules.hero.jump.height / 2 && !isAirborne(hero, rules)) {
      this.hands.jumpTick = actTick + msToTicks(focus.uncuedErrorMs / 2);
      return false;
    }
    return restriction !== "no-dash" && isDashReady(hero, focus.beat, rules);
  }
}

/** A blow that will fall on this place on the coming beat. */
const blowFalling = ({ view, focus }: Outlook, { x, y }: Point): MeleeHitboxView | undefined =>
  view.hitboxes.find(
    (hitbox) =>
      hitbox.landTick === beatToTick(focus.beat) && hitbox.cancelTick === NEVER && hitboxCovers(hitbox, { x, y, z: 0 }),
  );
