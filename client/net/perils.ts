import { connectDelay } from "../../shared/time/grading.ts";
import { msToTicks, NEVER, tickToMs } from "../../shared/time/ticks.ts";
import type { HeroState } from "../../shared/hero/context.ts";
import { interrupt } from "../../shared/hero/movement.ts";
import { isDashing, isDown } from "../../shared/hero/status.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { EnemyMove } from "../../shared/protocol/names.ts";
import type { MeleeHitboxView, SeekerView, VolleyView, WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { hitboxCovers, dashedOutOf } from "../../shared/space/hitbox.ts";
import { blankShot, isSpent } from "../../shared/space/flight.ts";
import { distanceBetween, isDirection, type Mutable } from "../../shared/space/geometry.ts";
import { isSeekerOver, seekerTouches, stepSeeker } from "../../shared/space/seeker.ts";
import { endsOnHit, mayReach, touchesHero } from "../../shared/space/shot-contact.ts";
import { byId } from "./by-id.ts";
import { guarded } from "./foreseen-build.ts";

type Attack = Pick<Extract<GameEvent, { type: "hit" }>, "source" | "move" | "strength"> &
  Pick<MeleeHitboxView, "damageSpec">;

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
  /** Those that hunt the hero, stepped with it. */
  seekers: Mutable<SeekerView>[];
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
    this.seekers = world.seekers.filter(({ target }) => target === hero.id).map((seeker) => ({ ...seeker }));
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
    this.isStill = isStill;
    if (this.canBeHit) for (const volley of this.world.volleys) this.meetShots(volley, events);
    if (this.seekers.length > 0) this.seekers = this.seekers.filter((seeker) => !this.meetSeeker(seeker, events));
    this.meetBlows(events);
  }

  private get canBeHit(): boolean {
    return !isDown(this.hero) && this.hero.tick >= this.hero.graceTick;
  }

  private meetBlows(events: GameEvent[]): void {
    const { hero, world, rules } = this;
    const landTick = hero.tick - connectDelay(rules);
    if (!this.canBeHit) return;
    for (const hitbox of world.hitboxes) {
      if (hitbox.landTick !== landTick || hitbox.cancelTick !== NEVER || this.silenced.has(hitbox.source)) continue;
      if (isDashing(hero)) {
        if (hitboxCovers(hitbox, hero) || dashedOutOf(hitbox, hero)) events.push(this.dodge(hitbox.move));
      } else if (hitboxCovers(hitbox, hero)) {
        const distance = distanceBetween(hero, hitbox);
        if (hitbox.shape === "box" || !isDirection(distance)) events.push(this.take(hitbox, hitbox.dirX, hitbox.dirY));
        else events.push(this.take(hitbox, (hero.x - hitbox.x) / distance, (hero.y - hitbox.y) / distance));
        return;
      }
    }
  }

  private meetShots(volley: VolleyView, events: GameEvent[]): void {
    const { hero, world, rules } = this;
    const { id: volleyId, source, move, damageSpec, strength, launchTick } = volley;
    if (move === "shoot" || !damageSpec || !strength || (this.silenced.get(source) ?? NEVER) <= launchTick) return;
    const { tick } = hero;
    const isEvaded = isDashing(hero);
    if (isEvaded && move === "twoWay" && tick === launchTick) {
      this.meetings.push({ volleyId, shots: ~0, tick, isStopped: false });
      events.push(this.dodge(move));
    }
    if (!mayReach(volley, tick, hero, volley.radius + rules.hero.radius)) return;
    const ground = { rules, terrain: world.terrain };
    for (let index = 0; index < volley.count; index++) {
      if (!this.canBeHit || !touchesHero(volley, index, hero, ground, shot)) continue;
      const met = this.shotsMet(volleyId, () => true);
      if (isSpent(volley.spent | met, index)) continue;
      this.meetings.push({ volleyId, shots: 1 << index, tick, isStopped: !isEvaded && endsOnHit(volley) });
      if (!isEvaded) events.push(this.take({ source, move, strength, damageSpec }, shot.dirX, shot.dirY));
      else if (met === 0) events.push(this.dodge(move));
    }
  }

  /** Returns whether it is gone. */
  private meetSeeker(seeker: Mutable<SeekerView>, events: GameEvent[]): boolean {
    const { hero, world, rules } = this;
    if (hero.tick <= seeker.launchTick) return false;
    stepSeeker(seeker, hero, rules);
    if (isDown(hero) || isSeekerOver(seeker, hero.tick, world.terrain)) return true;
    if (!this.canBeHit || !seekerTouches(seeker, hero, rules)) return false;
    const isEvaded = isDashing(hero);
    if (!isEvaded) events.push(this.take({ ...seeker, move: "seeker" }, seeker.dirX, seeker.dirY));
    else if (seeker.dodgedTick !== hero.dashTick) events.push(this.dodge("seeker"));
    seeker.dodgedTick = hero.dashTick;
    return !isEvaded;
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

  private take({ source, move, strength, damageSpec }: Attack, dirX: number, dirY: number): GameEvent {
    const { hero, rules } = this;
    const impact = guarded(hero, damageSpec, this.isStill, rules);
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
