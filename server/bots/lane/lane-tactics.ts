import { beatToTick, msToTicks, NEVER, tickAt } from "../../../shared/time/ticks.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { hitboxCovers } from "../../../shared/space/hitbox.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { attackMs, pressAttack } from "../attacks.ts";
import { Course } from "../course.ts";
import type { Hands } from "../hands.ts";
import { GLANCE_TICKS, type Outlook, type Tactics } from "../outlook.ts";
import { foreseeThreats } from "../threats.ts";
import { wantsAnchor } from "./anchoring.ts";
import { canDashOn, dashHeading, isDashedThrough, isJumped, jumpTickFor, stepOut } from "./defence.ts";
import { chooseStance } from "./footwork.ts";
import { chooseAttack } from "./offence.ts";
import { Quarry } from "./quarry.ts";

/** A duel: it stands in reach of one enemy, and goes through or over what it cannot step out of. */
export class LaneTactics implements Tactics {
  private readonly quarry = new Quarry();

  constructor(private readonly hands: Hands) {}

  glance(outlook: Outlook): void {
    const { hands, quarry } = this;
    const { actTick, focus } = outlook;
    quarry.choose(outlook);
    let stance = chooseStance(outlook, quarry, actTick);
    if (outlook.view.goal.id === "jump") hands.jumpTick = Math.min(hands.jumpTick, actTick);
    if (focus.wary) {
      const course = new Course(outlook, stance, hands.dash);
      const threats = foreseeThreats(outlook, course);
      stance = stepOut(threats, outlook, course) ?? stance;
      const jumpTick = hands.jumpTick === NEVER ? jumpTickFor(threats, actTick, outlook) : NEVER;
      if (jumpTick < actTick + GLANCE_TICKS) hands.jumpTick = jumpTick + msToTicks(focus.uncuedErrorMs);
    }
    hands.takeStance(stance, actTick);
  }

  planBeat(outlook: Outlook): void {
    const { hands } = this;
    const { focus, view } = outlook;
    const course = new Course(outlook, hands.intended, hands.dash);
    this.quarry.choose(outlook);
    if (view.anchor?.dueTick === beatToTick(focus.beat) && wantsAnchor(outlook)) hands.press("anchor", focus.pressMs);
    const dash = focus.wary && canDashOn(focus.beat, outlook, course) ? this.chooseDash(outlook, course) : undefined;
    // Attacking and dashing on one beat is for those who keep their head.
    if (!dash || focus.wise) this.planAttack(outlook, course, dash !== undefined);
    if (dash) hands.pressDash(dash, focus.pressMs);
  }

  private chooseDash(outlook: Outlook, course: Course): Point | undefined {
    const { focus, hero } = outlook;
    const threat = foreseeThreats(outlook, course).find(
      (coming) =>
        isDashedThrough(coming, beatToTick(focus.beat), outlook) &&
        !isJumped(coming, hero.jumpTick, outlook) &&
        !isJumped(coming, this.hands.jumpTick, outlook),
    );
    return threat && dashHeading(threat, course);
  }

  private planAttack(outlook: Outlook, course: Course, dashes: boolean): void {
    const { focus, view } = outlook;
    const { enemy } = this.quarry;
    if (!enemy) return;
    const pressTick = tickAt(attackMs(outlook));
    const place = course.placeAt(pressTick);
    const aim = this.quarry.placeAt(pressTick, outlook);
    const isLeaving = course.endTick > pressTick && this.hands.intended?.far === 0;
    const isExposed = view.hitboxes.some(
      (hitbox) => hitbox.landTick === beatToTick(focus.beat) && hitboxCovers(hitbox, place),
    );
    const action = chooseAttack(enemy, distanceBetween(place, aim), dashes || !isLeaving || !isExposed, outlook);
    if (action && !(dashes && action === "shoot")) pressAttack(this.hands, action, aim, outlook);
  }
}
