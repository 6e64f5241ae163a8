import { BEATS_PER_BAR, beatToTick, LONG_AGO, NEVER, tickToMs } from "../../../shared/time/ticks.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import { WARDEN_STAGES } from "../../../shared/protocol/expedition.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { leadBeats } from "../../../shared/rules/patterns.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { clearAttacks } from "../combat/clear-attacks.ts";
import { addEnemy } from "../enemies/enemy.ts";
import { Performer } from "../enemies/performers/performer.ts";
import { nearestHero } from "../hero/party.ts";
import { setGoal } from "../modes/director.ts";
import { updateVisit } from "../modes/expedition/visit.ts";
import type { Enemy, Hero, Run } from "../world.ts";
import { CYCLES } from "./warden-cycles.ts";

/** It makes for the middle of its hall, unless its nearest hero is further off than this, in px. */
const LEASH = 460;

/** The Expedition's boss. It plays its stage's cycle over and over, and nothing that a hero does shifts it. */
export class Warden extends Performer {
  protected readonly attack = this.run.rules.enemies.warden.attack;
  protected readonly isPlanted = true;
  private stage = 0;
  private stageBeat = NEVER;

  static spawn(run: Run, at: Point): Enemy {
    const breed = { variant: "plain", affix: undefined, born: undefined, size: 1, hp: 1 } as const;
    const enemy = addEnemy(run, "warden", at, "dormant", breed);
    enemy.invulnerableTick = NEVER;
    enemy.behavior = new Warden(run, enemy, run.world.terrain);
    return enemy;
  }

  protected targets(): Hero[] {
    return this.run.world.heroes.filter(isStanding);
  }

  protected plan(beat: number): void {
    const { enemy } = this;
    const { world, rules } = this.run;
    if (world.visit?.state !== "fight") return;
    enemy.frozenTick = LONG_AGO;
    if (this.stage === 0 || enemy.hp <= enemy.minHp) this.nextStage(beat);
    if (beat === this.stageBeat) this.setState("fight");
    const phrases = CYCLES[this.stage - 1] ?? [];
    const cycleBeats = phrases.reduce((sum, { bars }) => sum + bars * BEATS_PER_BAR, 0);
    let phraseBeat = this.stageBeat;
    for (const { bars, cues } of phrases) {
      for (const cue of cues) {
        const sinceFirst = beat + leadBeats(cue.move, rules) - (phraseBeat + cue.at);
        if (sinceFirst >= 0 && sinceFirst % cycleBeats === 0) this.perform(cue);
      }
      phraseBeat += bars * BEATS_PER_BAR;
    }
  }

  protected think(): void {
    const { enemy } = this;
    const { world, rules } = this.run;
    const hero = nearestHero(world, enemy);
    if (!hero || enemy.state !== "fight" || this.isPerforming) return;
    const { left, right, top, bottom } = world.terrain;
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    this.strideToward(distanceBetween(enemy, hero) > LEASH ? hero : middle, rules.enemies.warden.speed, 0);
    this.face(hero);
  }

  /** It roars, untouchable, for a bar and on to a bar line. Damage never carries over from one stage to the next. */
  private nextStage(beat: number): void {
    const { enemy, run } = this;
    const stage = ++this.stage;
    this.stageBeat = (Math.ceil(beat / BEATS_PER_BAR) + 1) * BEATS_PER_BAR;
    const stageTick = beatToTick(this.stageBeat);
    enemy.minHp = (enemy.maxHp * (WARDEN_STAGES - stage)) / WARDEN_STAGES;
    if (stage > 1) enemy.invulnerableFromTick = run.world.tick;
    enemy.invulnerableTick = stageTick;
    this.breakOff(LONG_AGO);
    clearAttacks(run.world);
    this.setState("cast", stageTick);
    updateVisit(run.world, { stage, stageTick });
    run.emit({ type: "stage", t: tickToMs(run.world.tick), stage });
    setGoal(run, "warden", WARDEN_STAGES, stage - 1);
  }
}
