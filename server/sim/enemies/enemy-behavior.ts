import { connectDelay } from "../../../shared/time/grading.ts";
import { beatToTick, LONG_AGO, TICKS_PER_SECOND, tickToMs } from "../../../shared/time/ticks.ts";
import type { EnemyAct, EnemyMove, EnemyState, HeroAttack } from "../../../shared/protocol/names.ts";
import type { Point, Terrain } from "../../../shared/protocol/view.ts";
import { arcHeight, clamp, distanceBetween, isDirection } from "../../../shared/space/geometry.ts";
import { moveBody } from "../../../shared/space/terrain.ts";
import type { Enemy, Run } from "../world.ts";

/** Stopping exactly at a distance leaves rounding error, which must not put an inclusive range out of reach. */
export const RANGE_SLACK = 1e-6;

/** What all enemies share. They decide on the beat and move on every tick. */
export abstract class EnemyBehavior {
  readonly #run: Run;
  readonly #enemy: Enemy;
  /** It is mid-attack, and stands still, up to and including this tick. */
  protected rootedTick = LONG_AGO;
  private travel: { stepX: number; stepY: number; startTick: number; endTick: number; hop: number } | undefined;

  constructor(
    run: Run,
    enemy: Enemy,
    /** It never leaves this. */
    protected ground: Terrain,
  ) {
    this.#run = run;
    this.#enemy = enemy;
  }

  protected get run(): Run {
    return this.#run;
  }

  protected get enemy(): Enemy {
    return this.#enemy;
  }

  abstract decide(beat: number): void;

  /** Once for each press that hits it, at that hero's tick. */
  abstract struck(tick: number, move: HeroAttack): void;

  /** One tick of ordinary movement. */
  protected abstract walk(): void;

  move(): void {
    const { tick } = this.#run.world;
    const { travel } = this;
    if (tick <= this.rootedTick) return;
    if (!travel) {
      this.walk();
    } else if (tick > travel.startTick) {
      this.step(travel.stepX, travel.stepY);
      this.#enemy.z = arcHeight((tick - travel.startTick) / (travel.endTick - travel.startTick), travel.hop);
      if (tick >= travel.endTick) this.travel = undefined;
    }
  }

  protected get isMidAttack(): boolean {
    return this.#run.world.tick <= this.rootedTick;
  }

  protected get isTravelling(): boolean {
    return this.travel !== undefined;
  }

  protected setState(state: EnemyState, endTick = LONG_AGO): void {
    const enemy = this.#enemy;
    const { tick } = this.#run.world;
    if (enemy.state === state && endTick === LONG_AGO) return;
    enemy.state = state;
    enemy.stateTick = tick;
    enemy.stateEndTick = endTick;
    this.#run.emit({ type: "state", t: tickToMs(tick), id: enemy.id, state });
  }

  protected setAct(act: EnemyAct, beats = 0): void {
    const enemy = this.#enemy;
    if (act === "none" && enemy.act === "none") return;
    enemy.act = act;
    enemy.actTick = this.#run.world.tick;
    enemy.actEndTick = enemy.actTick + beatToTick(beats);
  }

  /** Roots it, facing its target, until the move has connected. */
  protected windUp(move: EnemyMove, beats: number, target: Point): void {
    this.stop();
    this.face(target);
    this.setAct(move, beats);
    this.rootedTick = this.#enemy.actEndTick + connectDelay(this.#run.rules);
  }

  /** On the beat on which the wound-up move is seen to fall. */
  protected release(move: EnemyMove): void {
    this.#enemy.lastMove = move;
    this.#enemy.lastMoveTick = this.#run.world.tick;
    this.setAct("none");
  }

  protected face(point: Point): void {
    const enemy = this.#enemy;
    const distance = distanceBetween(enemy, point);
    if (!isDirection(distance)) return;
    enemy.faceX = (point.x - enemy.x) / distance;
    enemy.faceY = (point.y - enemy.y) / distance;
  }

  /** Walks one tick toward a point, facing it. Returns true once it is within `stopDistance`. */
  protected approach(point: Point, speed: number, stopDistance: number): boolean {
    const enemy = this.#enemy;
    const gap = distanceBetween(enemy, point) - stopDistance;
    this.face(point);
    if (gap <= RANGE_SLACK) return true;
    const stride = Math.min(gap, speed / TICKS_PER_SECOND);
    this.step(enemy.faceX * stride, enemy.faceY * stride);
    return stride === gap;
  }

  protected withinGround(x: number, y: number): Point {
    const { left, right, top, bottom } = this.ground;
    return { x: clamp(x, left, right), y: clamp(y, top, bottom) };
  }

  /**
   * Where to go to be `distance` further from a hero. With its back to a wall that is `distance` past the hero instead.
   * It turns to face the hero.
   */
  protected refugeFrom(hero: Point, distance: number): Point & { readonly isPastHero: boolean } {
    const enemy = this.#enemy;
    this.face(hero);
    const away = this.withinGround(enemy.x - enemy.faceX * distance, enemy.y - enemy.faceY * distance);
    if (distanceBetween(enemy, away) >= distance / 2) return { ...away, isPastHero: false };
    return { ...this.withinGround(hero.x + enemy.faceX * distance, hero.y + enemy.faceY * distance), isPastHero: true };
  }

  /** Sets off in a straight line once any attack has connected, in a hop of this height. Returns the tick of arrival. */
  protected travelTo(point: Point, ticks: number, hop: number): number {
    const enemy = this.#enemy;
    const startTick = Math.max(this.#run.world.tick, this.rootedTick);
    const steps = Math.max(1, Math.round(ticks));
    const endTick = startTick + steps;
    this.travel = { stepX: (point.x - enemy.x) / steps, stepY: (point.y - enemy.y) / steps, startTick, endTick, hop };
    return endTick;
  }

  protected stop(): void {
    this.travel = undefined;
    this.#enemy.z = 0;
  }

  private step(dx: number, dy: number): void {
    moveBody(this.#enemy, dx, dy, this.#run.rules.enemies[this.#enemy.kind].radius, this.ground);
  }
}
