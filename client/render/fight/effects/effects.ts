import type { EventOf, GameEvent } from "../../../../shared/protocol/events.ts";
import { strengthOf } from "../../../../shared/rules/strength.ts";
import { NO_TINT } from "../brush.ts";
import type { Cast } from "../figures/cast.ts";
import type { EnemyFigure } from "../figures/enemy-figure.ts";
import type { HeroFigure } from "../figures/hero-figure.ts";
import { shatterDelayMs } from "../figures/shatter.ts";
import type { Scene } from "../scene.ts";
import { BurstPool } from "./burst-pool.ts";
import { BURSTS } from "./bursts.ts";
import type { Kick } from "./kick.ts";
import { Popups, type Word } from "./popups.ts";

/** Older events, such as those that pile up behind a hidden tab, are not worth showing. */
const STALE_MS = 1500;
const SPARK = 0xffc860;

/** The one place where events become effects. */
export class Effects {
  readonly bursts = new BurstPool();
  readonly popups = new Popups();

  constructor(
    private readonly cast: Cast,
    private readonly kick: Kick,
  ) {}

  show(scene: Scene, event: GameEvent): void {
    if (scene.frame.pictureMs - event.t > STALE_MS) return;
    if (event.type === "hit") this.hit(scene, event);
    else if (event.type === "phase" && event.t > 0) this.flip(scene, event);
    else if ("id" in event) {
      const hero = this.cast.hero(event.id);
      const enemy = this.cast.enemy(event.id);
      if (hero) this.heroEvent(scene, hero, event);
      else if (enemy) this.enemyEvent(scene, enemy, event);
    }
  }

  private heroEvent(scene: Scene, hero: HeroFigure, event: GameEvent): void {
    const { nowMs, palette } = scene;
    const { x, groundY, chestY, puppet } = hero;
    if (event.type === "act") this.act(scene, hero, event);
    else if (event.type === "judge") {
      hero.grade = event.grade;
      hero.gradeMs = nowMs;
    } else if (event.type === "dodge") {
      this.bursts.add(BURSTS.ring, nowMs, x, chestY, 62, NO_TINT);
      this.say(scene, hero, "dodged", NO_TINT);
    } else if (event.type === "hold") {
      this.bursts.add(BURSTS.rise, nowMs, x, groundY, 34, palette.anchor);
    } else if (event.type === "revive" || (event.type === "spawn" && event.t > 0)) {
      this.bursts.add(BURSTS.rise, nowMs, x, groundY, 40, event.type === "revive" ? palette.health : puppet.colour);
    } else if (event.type === "death") {
      this.bursts.add(BURSTS.death, nowMs, x, chestY, 70, puppet.colour);
      this.jolt(scene, hero, 0, 9);
    }
  }

  private act(scene: Scene, hero: HeroFigure, { act }: EventOf<"act">): void {
    const { bursts } = this;
    const { nowMs, palette, frame } = scene;
    const { x, groundY, chestY, puppet } = hero;
    const { facing, colour } = puppet;
    const gunX = x + facing * 46;
    if (act === "slam") {
      bursts.add(BURSTS.slam, nowMs, x, puppet.y, frame.rules.hero.slam.reach, colour);
      this.jolt(scene, hero, 0, 8);
    } else if (act === "strike3" && puppet.y === groundY) {
      bursts.add(BURSTS.dust, nowMs, x + facing * (frame.rules.hero.strike.reach - 14), groundY, 44, NO_TINT);
    } else if (act === "shoot") bursts.add(BURSTS.muzzle, nowMs, gunX, chestY - 5, 15, colour);
    else if (act === "dash") bursts.add(BURSTS.dust, nowMs, x, groundY, 56, NO_TINT, -facing);
    else if (act === "jump") {
      bursts.add(BURSTS.dust, nowMs, x, groundY, 26, NO_TINT);
    } else if (act === "overheat") this.say(scene, hero, "overheated", palette.strong);
    else if (act === "jam") this.say(scene, hero, "jammed", palette.grade.miss);
    else if (act === "fizzle") bursts.add(BURSTS.dust, nowMs, x + facing * 20, chestY, 12, NO_TINT);
    else if (act === "reload") {
      hero.cue(nowMs);
      bursts.add(BURSTS.ring, nowMs, x + facing * 30, chestY - 16, 40, palette.energy);
      this.say(scene, hero, "reloaded", palette.energy);
    }
  }

  private enemyEvent(scene: Scene, enemy: EnemyFigure, event: GameEvent): void {
    const { bursts } = this;
    const { nowMs, palette } = scene;
    const { x, groundY, chestY, height, puppet } = enemy;
    const isBoss = enemy.view.kind === "boss";
    if (event.type === "death") {
      const burstMs = nowMs + shatterDelayMs(isBoss);
      enemy.diedMs = nowMs;
      bursts.add(BURSTS.death, burstMs, x, chestY, height * 0.95, puppet.colour);
      if (isBoss) bursts.add(BURSTS.quake, burstMs, x, groundY, 420, NO_TINT);
      this.kick.add(burstMs, 0, isBoss ? 14 : 5);
    } else if (event.type === "spawn" && event.t > 0) {
      enemy.flash(nowMs, 1);
      bursts.add(BURSTS.rise, nowMs, x, groundY, 38, palette.danger);
    } else if (event.type === "state" && event.state === "escape") {
      bursts.add(BURSTS.ring, nowMs, x, chestY, 60, puppet.colour);
    } else if (event.type === "state" && event.state === "stagger") {
      this.popups.addWord(nowMs, event.id, x, enemy.headY + 20, "staggered", palette.energy);
    } else if (event.type === "state" && event.state === "leap") {
      bursts.add(BURSTS.quake, nowMs, x, groundY, 200, NO_TINT);
      this.kick.add(nowMs, 0, -6);
      enemy.isLeaping = true;
    } else if (event.type === "state" && enemy.isLeaping) {
      enemy.isLeaping = false;
      enemy.cue(nowMs);
      bursts.add(BURSTS.quake, nowMs, x, groundY, 340, NO_TINT);
      this.kick.add(nowMs, 0, 13);
    }
  }

  private hit(scene: Scene, event: EventOf<"hit">): void {
    const victim = this.cast.hero(event.target);
    const hero = this.cast.hero(event.source);
    const enemy = this.cast.enemy(victim ? event.source : event.target);
    if (victim) this.hurt(scene, victim, enemy, event);
    else if (enemy) this.wound(scene, enemy, hero, event);
  }

  private hurt(
    scene: Scene,
    hero: HeroFigure,
    enemy: EnemyFigure | undefined,
    { damage, interrupts }: EventOf<"hit">,
  ): void {
    const { nowMs, palette } = scene;
    const heading = enemy && enemy.x > hero.x ? -1 : 1;
    hero.flash(nowMs, interrupts ? 0.9 : 0.6, palette.danger);
    hero.hold(nowMs);
    hero.recoil(nowMs, heading * 6);
    this.bursts.add(
      BURSTS.hit,
      nowMs,
      hero.x - heading * 8,
      hero.chestY,
      interrupts ? 34 : 20,
      palette.danger,
      heading,
    );
    this.popups.addNumber(nowMs, hero.view.id, hero.x + heading * 34, hero.chestY - 6, "hurt", damage);
    this.jolt(scene, hero, heading * (interrupts ? 7 : 2.5), 1);
  }

  private wound(
    scene: Scene,
    enemy: EnemyFigure,
    hero: HeroFigure | undefined,
    { move, damage, strength }: EventOf<"hit">,
  ): void {
    const { nowMs, palette } = scene;
    const heading = hero && hero.x > enemy.x ? -1 : 1;
    const x = enemy.x - heading * enemy.radius * 0.6;
    const y = Math.min(enemy.puppet.y - 30, Math.max(enemy.headY + 20, (hero?.chestY ?? enemy.chestY) - 6));
    const numberY = strength === "boss" ? enemy.chestY : enemy.headY - 14;
    this.popups.addNumber(
      nowMs,
      enemy.view.id,
      enemy.x + heading * (strength === "boss" ? 80 : 14),
      numberY,
      strength,
      damage,
    );
    if (move === "unison") {
      this.bursts.add(BURSTS.unison, nowMs, x, y, 74, palette.grade.perfect);
      this.popups.addWord(nowMs, enemy.view.id, enemy.x + heading * 30, numberY - 62, "unison", palette.grade.perfect);
      return;
    }
    const weight = move === "shoot" ? 0.45 : move === "slam" || move === "strike3" ? 1.35 : 1;
    if (strength === "strong") this.bursts.add(BURSTS.glance, nowMs, x, y, 24 * weight, SPARK, -heading);
    else if (strength === "weak") this.bursts.add(BURSTS.crack, nowMs, x, y, 36 * weight, palette.weak, heading);
    else this.bursts.add(BURSTS.hit, nowMs, x, y, 32 * weight, hero?.puppet.colour ?? SPARK, heading);
    enemy.flash(nowMs, (strength === "weak" ? 1 : strength === "strong" ? 0.5 : 0.35) * Math.min(1, weight));
    enemy.recoil(nowMs, heading * weight * (strength === "weak" ? 13 : 2.5));
    enemy.hold(nowMs);
    if (!hero || move === "shoot") return;
    hero.hold(nowMs);
    this.jolt(scene, hero, heading * weight * (strength === "strong" ? 1.5 : 3.5), 0);
  }

  /** Armour clamps on, or bursts off. */
  private flip({ nowMs }: Scene, { phase }: EventOf<"phase">): void {
    for (const enemy of this.cast.enemies) {
      if (enemy.isDistant || enemy.diedMs !== undefined) continue;
      const isWeak = strengthOf(enemy.view.kind, phase) === "weak";
      enemy.flash(nowMs, 1);
      this.bursts.add(
        isWeak ? BURSTS.shards : BURSTS.ring,
        nowMs,
        enemy.x,
        enemy.chestY,
        enemy.height * 0.75,
        isWeak ? 0xa3283a : enemy.puppet.colour,
      );
    }
  }

  /** An ally's words would only crowd the player's own fight. */
  private say({ nowMs, frame }: Scene, hero: HeroFigure, word: Word, tint: number): void {
    const { id } = hero.view;
    if ((frame.heroId ?? id) === id) this.popups.addWord(nowMs, id, hero.x, hero.groundY + 30, word, tint);
  }

  /** The player feels their own hero's blows, and a spectator feels everyone's, more gently. */
  private jolt({ nowMs, frame }: Scene, hero: HeroFigure, x: number, y: number): void {
    const share = frame.heroId === undefined ? 0.6 : Number(frame.heroId === hero.view.id);
    this.kick.add(nowMs, x * share, y * share);
  }
}
