import { connectDelay } from "../../shared/beat/grading.ts";
import { msToTicks, NEVER, tickToMs } from "../../shared/beat/time.ts";
import type { HeroState } from "../../shared/hero/context.ts";
import { interrupt } from "../../shared/hero/movement.ts";
import { isDashing, isDown } from "../../shared/hero/status.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { EnemyMove } from "../../shared/protocol/names.ts";
import type { BlowView, VolleyView, WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { blowCovers, dashedOutOf } from "../../shared/space/blow.ts";
import { blankShot, isSpent, placeShot, shotTouches } from "../../shared/space/flight.ts";
import { distanceBetween, isHeading } from "../../shared/space/geometry.ts";
import { isCoverBetween } from "../../shared/space/terrain.ts";
import { byId } from "./by-id.ts";
import { guarded } from "./foreseen-build.ts";

type Attack = Pick<Extract<GameEvent, { type: "hit" }>, "source" | "move" | "strength"> & Pick<BlowView, "harm">;

interface Meeting {
  readonly volleyId: number;
  /** A bit for each shot met. */
  readonly shots: number;
  readonly tick: number;
  readonly isStopped: boolean;
}

const shot = blankShot();

/** The blows and shots that the own hero takes or dodges, felt when they are seen and not a round trip later. */
export class Perils {
  private readonly meetings: Meeting[];
  /** By enemy id, from when the hero's own attack may have called off that enemy's. Those are left to the server. */
  private readonly silenced = new Map<number, number>();
  private isStill = false;

  constructor(
    private readonly hero: HeroState,
    private readonly world: WorldView,
    private readonly rules: Rules,
    earlier: Perils | undefined,
  ) {
    const isKept = ({ volleyId, tick }: Meeting): boolean =>
      tick <= hero.tick && byId(world.volleys, volleyId) !== undefined;
    this.meetings = earlier?.meetings.filter(isKept) ?? [];
  }

  silence(enemyId: number): void {
    if (!this.silenced.has(enemyId)) this.silenced.set(enemyId, this.hero.tick);
  }

  /** The bits of this volley's shots that ended on the hero. */
  stopped(volleyId: number): number {
    return this.shotsMet(volleyId, ({ isStopped }) => isStopped);
  }

  /** After the hero's step, as on the server. */
  meet(events: GameEvent[], isStill: boolean): void {
    if (!this.canBeHit) return;
    this.isStill = isStill;
    for (const volley of this.world.volleys) this.meetShots(volley, events);
    this.meetBlows(events);
  }

  private get canBeHit(): boolean {
    return !isDown(this.hero) && this.hero.tick >= this.hero.graceTick;
  }

  private meetBlows(events: GameEvent[]): void {
    const { hero, world, rules } = this;
    const landTick = hero.tick - connectDelay(rules);
    if (!this.canBeHit) return;
    for (const blow of world.blows) {
      if (blow.landTick !== landTick || blow.cancelTick !== NEVER || this.silenced.has(blow.source)) continue;
      if (isDashing(hero, rules)) {
        if (blowCovers(blow, hero) || dashedOutOf(blow, hero)) events.push(this.dodge(blow.move));
      } else if (blowCovers(blow, hero)) {
        const distance = distanceBetween(hero, blow);
        if (blow.shape === "box" || !isHeading(distance)) events.push(this.take(blow, blow.dirX, blow.dirY));
        else events.push(this.take(blow, (hero.x - blow.x) / distance, (hero.y - blow.y) / distance));
        return;
      }
    }
  }

  private meetShots(volley: VolleyView, events: GameEvent[]): void {
    const { hero, world, rules } = this;
    const { id: volleyId, source, move, harm, strength, launchTick } = volley;
    if (move === "shoot" || !harm || !strength || (this.silenced.get(source) ?? NEVER) <= launchTick) return;
    const { tick } = hero;
    const isEvaded = isDashing(hero, rules);
    if (isEvaded && move === "twoWay" && tick === launchTick) {
      this.meetings.push({ volleyId, shots: ~0, tick, isStopped: false });
      events.push(this.dodge(move));
    }
    for (let index = 0; index < volley.count; index++) {
      if (!placeShot(volley, index, tick, shot) || !shotTouches(volley, shot, hero, rules.hero, 0)) continue;
      const met = this.shotsMet(volleyId, () => true);
      if (!this.canBeHit || isSpent(volley.spent | met, index) || isCoverBetween(volley, shot, world.terrain)) continue;
      this.meetings.push({ volleyId, shots: 1 << index, tick, isStopped: !isEvaded && strength !== "boss" });
      if (!isEvaded) events.push(this.take({ source, move, strength, harm }, shot.dirX, shot.dirY));
      else if (met === 0) events.push(this.dodge(move));
    }
  }

  private dodge(move: EnemyMove): GameEvent {
    return { type: "dodge", t: tickToMs(this.hero.tick), id: this.hero.id, move };
  }

  private shotsMet(volleyId: number, counts: (meeting: Meeting) => boolean): number {
    return this.meetings.reduce(
      (bits, meeting) => (meeting.volleyId === volleyId && counts(meeting) ? bits | meeting.shots : bits),
      0,
    );
  }

  private take({ source, move, strength, harm }: Attack, dirX: number, dirY: number): GameEvent {
    const { hero, rules } = this;
    const impact = guarded(hero, harm, this.isStill, rules);
    const shielded = Math.min(hero.shield, impact.damage);
    // Nobody falls in the tutorial. With a build, healing that is not foreseen may come first, so a fall waits.
    const leastHp = this.world.mode === "tutorial" || hero.build ? Math.min(1, hero.hp) : 0;
    hero.shield -= shielded;
    hero.hp = Math.max(leastHp, hero.hp - impact.damage + shielded);
    if (rules.hero.hitGraceMs > 0) hero.graceTick = hero.tick + msToTicks(rules.hero.hitGraceMs);
    if (impact.interrupts) interrupt(hero, dirX, dirY, impact.knockback, rules);
    return { type: "hit", t: tickToMs(hero.tick), source, target: hero.id, move, strength, ...impact };
  }
}
