import { BEAT_MS } from "../../../shared/time/ticks.ts";
import type { HeroAttack } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { Random } from "../../../shared/random.ts";
import { level1Force, raiseBlow } from "../combat/enemy-attacks.ts";
import type { Hero } from "../world.ts";
import { MinionBehavior } from "./minion-behavior.ts";

/** Above any jump: a swing has to be dashed through or stepped out of. */
const SWING_HEIGHT = 240;

/** Entry → Patrol ⇄ Chase. In a chase: tell, wind up, swing at its interval, and take a breather. */
export class MeleeMinion extends MinionBehavior {
  private patrolAnchor: Point = this.post;
  private patrolSide = new Random(this.run.seed, `patrol ${this.enemy.id}`).chance(0.5) ? 1 : -1;
  private patrolEnd = this.nextPatrolEnd();
  private wasShot = false;
  private blowsInARow = 0;

  decide(beat: number): void {
    const { enemy } = this;
    const { alertRange, giveUp } = this.run.rules.enemies.melee;
    if (enemy.act === "swing") this.release("swing");
    this.chooseTarget();
    const { target } = this;
    const range = enemy.state === "chase" ? alertRange * giveUp : alertRange;
    if (target && (this.wasShot || this.isWithin(target, range))) {
      this.setState("chase");
      this.press(target, beat);
    } else if (enemy.state === "chase" ? !this.isMidAttack : enemy.state === "entry" && this.hasArrived) {
      this.patrolHere();
    }
    this.wasShot = false;
  }

  struck(_tick: number, move: HeroAttack): void {
    if (move === "shoot") this.wasShot = true;
  }

  protected walk(): void {
    const { speed, stopDistance, patrolSpeed } = this.run.rules.enemies.melee;
    const { state, act } = this.enemy;
    if (state === "entry") {
      this.hasArrived = this.approach(this.post, speed, 0);
    } else if (state === "patrol") {
      if (this.approach(this.patrolEnd, speed * patrolSpeed, 0)) this.patrolEnd = this.nextPatrolEnd();
    } else if (this.target && act !== "breather") {
      this.approach(this.target, speed, stopDistance);
    }
  }

  private press(target: Hero, beat: number): void {
    const { enemy } = this;
    const { melee } = this.run.rules.enemies;
    if (enemy.act === "breather" && this.run.world.tick < enemy.actEndTick) return;
    if (this.blowsInARow >= melee.blowsInARow) {
      this.blowsInARow = 0;
      this.setAct("breather", melee.breatherBeats);
    } else if (this.isWithin(target, melee.attackRange) && (enemy.act === "tell" || this.blowsInARow > 0)) {
      if (this.isIntervalOver(beat)) this.swing(target, beat);
    } else {
      this.blowsInARow = 0;
      const oneBeatOfWalking = (melee.speed * BEAT_MS) / 1000;
      if (this.isWithin(target, melee.attackRange + oneBeatOfWalking)) this.setAct("tell", 1);
      else this.setAct("none");
    }
  }

  private swing(target: Hero, beat: number): void {
    const { hitbox, hitboxHalfWidth } = this.run.rules.enemies.melee;
    this.windUpBeat = beat;
    this.blowsInARow++;
    this.windUp("swing", 1, target);
    raiseBlow(this.run, this.enemy, "swing", level1Force(this.run, "swing"), {
      shape: "box",
      reach: hitbox,
      halfWidth: hitboxHalfWidth,
      height: SWING_HEIGHT,
    });
  }

  private patrolHere(): void {
    this.patrolAnchor = { x: this.enemy.x, y: this.enemy.y };
    this.patrolEnd = this.nextPatrolEnd();
    this.blowsInARow = 0;
    this.setAct("none");
    this.setState("patrol");
  }

  private nextPatrolEnd(): Point {
    const { x, y } = this.patrolAnchor;
    this.patrolSide *= -1;
    return this.withinGround(x + this.patrolSide * this.run.rules.enemies.melee.patrolRadius, y);
  }
}
