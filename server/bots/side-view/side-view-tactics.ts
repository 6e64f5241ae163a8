import { msToTicks, NEVER, tickAt } from "../../../shared/time/ticks.ts";
import type { Phase } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { otherPhase } from "../../../shared/rules/strength.ts";
import { hitboxCovers } from "../../../shared/space/hitbox.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { attackMs, pressAttack } from "../attacks.ts";
import { PredictedPath, type Destination } from "../predicted-path.ts";
import type { InputScheduler } from "../input-scheduler.ts";
import { considersEra, THINK_TICKS, type BotPerception, type Tactics } from "../perception.ts";
import { eraForBreakables, holdsFire, StageNavigator, wantedAct } from "../stage-tasks.ts";
import { mayBeThreatened, predictThreats } from "../threats.ts";
import { weaponHintsOf } from "../weapon-hints.ts";
import { wantsAnchor } from "./anchoring.ts";
import { CallListener } from "./call-listener.ts";
import { awaitsShot, canDashOn, dashHeading, isDashedThrough, isJumped, jumpTickFor, stepOut } from "./defence.ts";
import { temperAttack } from "./links.ts";
import { bridgeToDrop, keepOff } from "./dropping.ts";
import { chooseDestination } from "./movement.ts";
import { chooseAttack } from "./offence.ts";
import type { RoutePlanner } from "./route-planner.ts";
import { TargetTracker } from "./target-tracker.ts";

const headingTo = (to: Point, from: Point): Point => ({ x: to.x < from.x ? -1 : 1, y: 0 });

/**
 * Tactics for a side view: the bot stands in reach of one enemy, and dashes through or jumps what it cannot step out
 * of.
 */
export class SideViewTactics implements Tactics {
  private readonly tracker = new TargetTracker();
  private readonly navigator = new StageNavigator();
  private readonly listener = new CallListener();
  /** Where the bot is going, apart from any step out of danger. */
  private goal: Destination | undefined;

  constructor(
    private readonly scheduler: InputScheduler,
    private readonly planner: RoutePlanner,
  ) {}

  planMovement(perception: BotPerception): void {
    const { scheduler, tracker } = this;
    const { actTick, rolls } = perception;
    tracker.choose(perception);
    let destination = chooseDestination(perception, tracker, this.navigator.nextWaypoint(perception), actTick);
    const { features } = perception.view.terrain;
    const bridge = bridgeToDrop(perception);
    if (bridge) destination = keepOff(bridge, destination, perception.hero);
    this.goal = destination;
    if (features && rolls.noticesDanger && considersEra(perception))
      destination = this.planner.refuge(perception.hero, features) ?? destination;
    if (wantedAct(perception) === "jump") scheduler.jumpTick = Math.min(scheduler.jumpTick, actTick);
    if (rolls.noticesDanger && mayBeThreatened(perception)) {
      const path = new PredictedPath(perception, destination, scheduler.dash);
      const threats = predictThreats(perception, path);
      destination = stepOut(threats, perception, path) ?? destination;
      const mayJump = scheduler.jumpTick === NEVER && !this.isJumpSaved(perception);
      const jumpTick = mayJump
        ? jumpTickFor(
            threats.filter((threat) => !awaitsShot(threat, perception, path)),
            actTick,
            perception,
          )
        : NEVER;
      if (jumpTick < actTick + THINK_TICKS) scheduler.jumpTick = jumpTick + msToTicks(rolls.uncuedErrorMs);
    }
    scheduler.moveTo(destination, actTick);
  }

  planBeat(perception: BotPerception): void {
    const { scheduler } = this;
    const { rolls, view } = perception;
    const path = new PredictedPath(perception, scheduler.latestDestination, scheduler.dash);
    this.tracker.choose(perception);
    if (view.anchor?.dueTick === rolls.beatTick && wantsAnchor(perception, this.eraNeeded(perception)))
      scheduler.press("anchor", rolls.pressMs);
    this.listener.listen(perception);
    this.jumpForCall(perception);
    const dash = canDashOn(rolls.beat, perception, path) ? this.chooseDash(perception, path) : undefined;
    // A bot attacks and dashes on the same beat only when it chooses well.
    if (!dash || rolls.choosesWell) this.planAttack(perception, path, dash !== undefined);
    if (dash) scheduler.pressDash(dash, rolls.pressMs);
  }

  private eraNeeded(perception: BotPerception): Phase | undefined {
    const { features } = perception.view.terrain;
    const unwanted = bridgeToDrop(perception)?.era;
    const needed = features && this.planner.eraNeeded(perception.hero, features, this.goal);
    return needed ?? (unwanted ? otherPhase(unwanted) : features && eraForBreakables(perception));
  }

  /** Whether a jump made now would still be in the way of one that a call asks for. */
  private isJumpSaved({ hero, tempo, actTick }: BotPerception): boolean {
    const { ms, recoveryMs } = hero.stats.jump;
    const readyBeat = tempo.beatAtTick(actTick + THINK_TICKS + msToTicks(ms + recoveryMs));
    return this.listener.jumpBetween(tempo.beatAtTick(actTick), readyBeat) !== undefined;
  }

  private jumpForCall({ rolls, tempo }: BotPerception): void {
    const beat = this.listener.jumpBetween(rolls.beat, rolls.beat + 1);
    if (beat !== undefined) this.scheduler.jumpTick = tickAt(rolls.pressMs + tempo.msAt(beat) - tempo.msAt(rolls.beat));
  }

  private chooseDash(perception: BotPerception, path: PredictedPath): Point | undefined {
    const { rolls, hero } = perception;
    const { listener } = this;
    if (listener.hasDashBetween(rolls.beat, rolls.beat + 1)) return headingTo(this.tracker.enemy ?? hero, path);
    const isSaved = listener.hasDashBetween(rolls.beat, rolls.beat + hero.stats.dash.cooldownBeats);
    if (isSaved || !rolls.noticesDanger || !mayBeThreatened(perception)) return undefined;
    const threat = predictThreats(perception, path).find(
      (coming) =>
        isDashedThrough(coming, rolls.beatTick, perception) &&
        !isJumped(coming, hero.jumpTick, perception) &&
        !isJumped(coming, this.scheduler.jumpTick, perception),
    );
    return threat && dashHeading(threat, path);
  }

  private planAttack(perception: BotPerception, path: PredictedPath, dashes: boolean): void {
    const { rolls, view } = perception;
    const { enemy } = this.tracker;
    if (!enemy || holdsFire(perception)) return;
    const pressTick = tickAt(attackMs(perception));
    const place = path.placeAt(pressTick);
    const aim = this.tracker.placeAt(pressTick, perception);
    const isLeaving = path.endTick > pressTick && this.scheduler.latestDestination?.far === 0;
    const isExposed = view.hitboxes.some((hitbox) => hitbox.landTick === rolls.beatTick && hitboxCovers(hitbox, place));
    const chosen = chooseAttack(enemy, distanceBetween(place, aim), dashes || !isLeaving || !isExposed, perception);
    const action = chosen && temperAttack(chosen, place, aim, perception);
    if (action && !(dashes && action === "shoot" && !weaponHintsOf(perception).isDue))
      pressAttack(this.scheduler, action, aim, perception);
  }
}
