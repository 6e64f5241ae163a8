import type { Action } from "../../../shared/protocol/names.ts";
import { isOnScreen } from "../../../shared/space/geometry.ts";
import { LONG_AGO, tickToMs } from "../../../shared/time/ticks.ts";
import type { InputScheduler } from "../input-scheduler.ts";
import { nearestTarget, THINK_TICKS, type BotPerception, type Tactics } from "../perception.ts";
import { chase, STEERINGS, type Steering } from "./moves.ts";
import { replacesPresses, type Policy, type PressPattern } from "./policy.ts";

/** About seven presses a second, which a thumb can keep up. They pay no heed to the beat. */
const MASH_MS = 145;
/** A bot that has hurt no enemy for this many beats goes to find one, unless waiting wins the round. */
const PATIENCE_BEATS = 8;

const MASHED: Partial<Record<PressPattern, Action>> = {
  "mash-shoot": "shoot",
  "mash-strike": "strike",
  "mash-slam": "slam",
  "mash-dash": "dash",
  "mash-anchor": "anchor",
};

const TAPPED: Partial<Record<PressPattern, Action>> = {
  "tap-shoot": "shoot",
  "tap-strike": "strike",
  "tap-dash": "dash",
  "tap-anchor": "anchor",
};

function isFighting(perception: BotPerception): boolean {
  const { view, hero, stage } = perception;
  if (view.visit) return view.visit.state === "fight";
  if (view.round) return !view.upgradeStep;
  const enemy = nearestTarget(perception, hero);
  if (!enemy || view.gate?.state === "open" || stage?.until.type === "run") return false;
  // On its way to a place a persona stops for the enemies that it meets, so the policy must fight them.
  return !view.goal.place || (enemy.floorZ === hero.floorZ && isOnScreen(enemy, hero, perception.rules));
}

/** Plays fights by a policy. Between fights the persona's own tactics find the way through gates and doors. */
export class PolicyTactics implements Tactics {
  private readonly steering: Steering | undefined;
  private readonly presses: readonly PressPattern[];
  private nextMashMs = 0;
  private enemyHp = 0;
  private hurtTick = LONG_AGO;

  constructor(
    private readonly own: Tactics,
    private readonly scheduler: InputScheduler,
    private readonly policy: Policy,
  ) {
    this.steering = policy.move && STEERINGS[policy.move]();
    this.presses = policy.presses ?? [];
  }

  planMovement(perception: BotPerception): void {
    const isInFight = isFighting(perception);
    this.scheduler.isFiring = isInFight && this.presses.includes("hold-shoot");
    if (isInFight && this.steering) this.steer(this.steering, perception);
    else this.own.planMovement(perception);
    if (isInFight) this.mash(perception);
  }

  planBeat(perception: BotPerception): void {
    const isInFight = isFighting(perception);
    // The way to a place may need an anchor held, for a bridge or a lift.
    const isOnItsWay = !isInFight && perception.view.goal.place !== undefined;
    if (isOnItsWay || !replacesPresses(this.policy)) this.own.planBeat(perception);
    if (!isInFight) return;
    for (const press of this.presses) {
      const action = TAPPED[press];
      if (action) this.scheduler.press(action, perception.rolls.pressMs);
    }
  }

  private steer(steering: Steering, perception: BotPerception): void {
    const { view, tick, actTick, tempo } = perception;
    const enemyHp = view.enemies.reduce((total, { hp }) => total + hp, 0);
    if (enemyHp < this.enemyHp) this.hurtTick = tick;
    this.enemyHp = enemyHp;
    const isIdle = !view.round && this.hurtTick < tempo.tickAfter(tick, -PATIENCE_BEATS);
    const from = this.scheduler.placeAt(perception, actTick);
    const bearings = { from, enemy: nearestTarget(perception, from) };
    this.scheduler.moveTo((isIdle ? chase : steering)(perception, bearings), actTick);
  }

  /** Schedules the presses that fall before the bot next thinks. */
  private mash({ tick }: BotPerception): void {
    const { scheduler, presses } = this;
    if (presses.includes("mash-jump")) scheduler.jumpTick = tick;
    this.nextMashMs = Math.max(this.nextMashMs, tickToMs(tick));
    for (; this.nextMashMs < tickToMs(tick + THINK_TICKS); this.nextMashMs += MASH_MS) {
      for (const press of presses) {
        const action = MASHED[press];
        if (action) scheduler.press(action, this.nextMashMs);
      }
    }
  }
}
