import type { WeaponState } from "../protocol/actors.ts";
import type { Flight } from "../protocol/attacks.ts";
import type { HeroInput } from "../protocol/input.ts";
import type { HeroAct } from "../protocol/names.ts";
import { flightUpToWalls } from "../space/floors.ts";
import { clamp } from "../space/geometry.ts";
import { msToTicks } from "../time/ticks.ts";
import { aimShots, aimedTarget } from "./aim.ts";
import type { AttackTiming, HeroContext, HeroState, Target } from "./context.ts";
import { face } from "./movement.ts";
import { isOverheated, isRecoveringFromDash } from "./status.ts";

/** More than this many in a burst add to their damage instead of their number. */
export const MAX_SHOTS = 12;

/** A press of Shoot, or a beat on which it is held. */
export interface Pull extends AttackTiming {
  /** The beat that it counts for, which may be a half-beat. */
  readonly beat: number;
}

/** Grades a press of Shoot that is made now, and carries it out. */
export type PressShoot = (hero: HeroState, input: HeroInput, context: HeroContext) => void;

/** What a weapon's definition can do through its hero, on one tick. */
export class Gun<State extends WeaponState = WeaponState> {
  /** The beat for which it has spent ammunition on this tick, if it has. */
  private spentBeat: number | undefined;

  constructor(
    readonly hero: HeroState,
    readonly input: HeroInput,
    readonly context: HeroContext,
    private readonly pressShoot?: PressShoot,
  ) {}

  get state(): State | undefined {
    return this.hero.weaponState as State | undefined;
  }

  set state(state: State | undefined) {
    this.hero.weaponState = state;
  }

  /** False during a dash and its recovery, when no attack may be begun. */
  get isReady(): boolean {
    return !isRecoveringFromDash(this.hero, this.hero.tick);
  }

  /** How many shots a burst is worth now. The last of a magazine may be worth fewer. */
  get shots(): number {
    return this.hero.shots * Math.min(1, this.hero.ammo / this.cost);
  }

  /** A magazine always holds the same number of bursts: shots that an ability adds to one are free. */
  private get cost(): number {
    const { magazine, stats } = this.hero;
    return Math.max(1, Math.round((magazine * stats.gun.shots) / stats.gun.magazine));
  }

  /** The enemy that a shot would be bent to, however far away it is. */
  get target(): Target | undefined {
    return aimedTarget(this.hero, this.input, this.context);
  }

  /** Whether the Good window of a beat has closed, so that no press can count for it. */
  isPast(beat: number): boolean {
    const { tempo, rules } = this.context;
    return this.hero.tick > tempo.tickOf(beat) + msToTicks(rules.beat.goodMs);
  }

  /** The hero's burst, in a line at its target and up to the first wall. */
  aim(): Flight {
    const { hero, input, context } = this;
    const aimed = aimShots(hero, input, clamp(Math.floor(this.shots), 1, MAX_SHOTS), context);
    return flightUpToWalls(aimed, context.terrain.features);
  }

  /** Turns the hero along a flight, and has it seen and heard to shoot. */
  pose({ dirX, dirY }: Flight, act: HeroAct = "shoot"): void {
    const { hero, context } = this;
    face(hero, dirX, dirY, context);
    hero.attack = "shoot";
    hero.attackTick = hero.tick;
    context.acted(hero, act);
  }

  /** Takes a burst from the magazine, and returns how many shots that was worth. */
  spend(beat: number): number {
    const { hero, shots } = this;
    hero.ammo = Math.max(0, hero.ammo - this.cost);
    hero.firedTick = hero.tick;
    this.spentBeat = beat;
    return shots;
  }

  /** Sends off a flight, which is worth so many plain shots in all. */
  launch(flight: Flight, { power, judgement }: AttackTiming, shots: number): void {
    this.context.fired(this.hero, flight, { power: (power * shots) / flight.count, judgement });
  }

  /** Spends a burst on a flight that is worth `factor` of them. The hero faces along `aimed`. */
  fire(flight: Flight, pull: Pull, factor = 1, aimed = flight): void {
    const shots = this.spend(pull.beat);
    this.pose(aimed);
    this.launch(flight, pull, shots * factor);
  }

  /** In a weapon's `step`, has this moment graded as a press of Shoot, which then reaches its `pull`. */
  press(): void {
    this.pressShoot?.(this.hero, this.input, this.context);
  }

  /** Call this after a weapon's hook. It starts the overheat of a magazine that the hook emptied. */
  finish(): void {
    const { hero, spentBeat } = this;
    if (spentBeat === undefined || !isOverheated(hero)) return;
    hero.coolBeat = Math.ceil(spentBeat) + hero.stats.gun.overheatBeats;
    hero.reloadBeat = Math.ceil(spentBeat) + hero.stats.gun.reloadBeats;
    this.context.acted(hero, "overheat");
  }
}
