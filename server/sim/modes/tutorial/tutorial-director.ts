import { NEVER } from "../../../../shared/time/ticks.ts";
import type { GameEvent } from "../../../../shared/protocol/events.ts";
import { LESSONS } from "../../../../shared/protocol/names.ts";
import type { Point } from "../../../../shared/protocol/view.ts";
import { cancelAttacksOf } from "../../combat/enemy-attacks.ts";
import { addEnemy } from "../../enemies/enemy.ts";
import { spawnMinion } from "../../enemies/minions.ts";
import { partyCentre } from "../../hero/party.ts";
import { announcePeriodicAnchor, flipPhase } from "../../phase/phase.ts";
import type { Run } from "../../world.ts";
import { advanceGoal, isGoalMet, setGoal, type Director } from "../director.ts";
import { LESSON_PLANS, STRIDE, type LessonPlan } from "./lessons.ts";

/** A finished lesson stays on screen this long. */
const PRAISE_BEATS = 3;
/** Time to read a lesson before its first anchor can be announced. */
const READING_BEATS = 4;
/** The practice ground, to each side of the centre of Level 1's quay, and how far off opponents appear. In px. */
const HALF_WIDTH = 560;
const OPPONENT_DISTANCE = 260;

/** Teaches one thing at a time, and waits until the player has done it. Nobody can fall here. */
export class TutorialDirector implements Director {
  readonly #run: Run;
  #plan: LessonPlan = LESSON_PLANS.move;
  private lesson = 0;
  private lessonBeat = 0;
  private nextLessonBeat = NEVER;
  private distanceRun = 0;
  private lastX = 0;

  constructor(run: Run) {
    const { centre, groundY } = run.rules.level1;
    this.#run = run;
    run.world.terrain = {
      left: centre - HALF_WIDTH,
      right: centre + HALF_WIDTH,
      top: groundY,
      bottom: groundY,
      cover: [],
    };
  }

  get isWon(): boolean {
    return this.lesson >= LESSONS.length;
  }

  heroEntrance(): Point {
    const { centre, groundY } = this.#run.rules.level1;
    return { x: centre - OPPONENT_DISTANCE, y: groundY };
  }

  begin(): void {
    this.lastX = this.heroEntrance().x;
    setGoal(this.#run, "move", this.#plan.total);
  }

  skipLesson(): void {
    this.nextLessonBeat = 0;
  }

  observe(event: GameEvent): void {
    const [hero] = this.#run.world.heroes;
    if (hero && this.#plan.counts(event, hero)) advanceGoal(this.#run);
  }

  onBeat(beat: number): void {
    const run = this.#run;
    if (isGoalMet(run)) this.nextLessonBeat = Math.min(this.nextLessonBeat, beat + PRAISE_BEATS);
    else if (this.#plan.anchors && beat - this.lessonBeat >= READING_BEATS) announcePeriodicAnchor(run, beat);
    if (beat >= this.nextLessonBeat) this.startNextLesson(beat);
    for (const hero of run.world.heroes) {
      hero.minHp = 1;
      hero.hp = Math.min(hero.maxHp, hero.hp + hero.maxHp / 20);
      this.#plan.prepare?.(hero, run.rules);
    }
    for (const enemy of run.world.enemies) if (enemy.hp <= enemy.minHp) enemy.hp = enemy.maxHp;
  }

  onTick(): void {
    if (this.lesson > 0) return;
    const { x } = partyCentre(this.#run.world);
    this.distanceRun += Math.abs(x - this.lastX);
    this.lastX = x;
    if (this.distanceRun >= STRIDE * (this.#run.world.goal.done + 1)) advanceGoal(this.#run);
  }

  private startNextLesson(beat: number): void {
    const run = this.#run;
    const id = LESSONS[++this.lesson];
    if (!id) return;
    const plan = LESSON_PLANS[id];
    const { opponent } = this.#plan;
    run.world.anchor = undefined;
    if (plan.phase && plan.phase !== run.world.phase) flipPhase(run, partyCentre(run.world));
    if (plan.opponent !== opponent) this.bringOn(plan.opponent);
    this.#plan = plan;
    this.lessonBeat = beat;
    this.nextLessonBeat = NEVER;
    setGoal(run, id, plan.total);
  }

  /** A practice opponent changes its part where it stands. */
  private bringOn(opponent: LessonPlan["opponent"]): void {
    const run = this.#run;
    const { world } = run;
    const party = partyCentre(world);
    const inward = party.x < run.rules.level1.centre ? 1 : -1;
    const ahead = (distance: number): Point => ({ x: party.x + inward * distance, y: party.y });
    const [former] = world.enemies;
    const place = former ? { x: former.x, y: former.y } : ahead(OPPONENT_DISTANCE);
    if (former) cancelAttacksOf(run, former, world.tick);
    world.enemies = [];
    if (opponent === "post") addEnemy(run, "melee", place, "hold").minHp = 1;
    else if (opponent === "partner") spawnMinion(run, "melee", place, world.terrain).minHp = 1;
    else if (opponent === "foes") {
      spawnMinion(run, "melee", place, world.terrain);
      spawnMinion(run, "ranged", ahead(run.rules.level1.rangedSpawnDistance), world.terrain);
    }
  }
}
