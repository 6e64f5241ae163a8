import { BEAT_MS, beatOf, msToTicks, tickAt, tickToMs } from "../../shared/time/ticks.ts";
import { isDown } from "../../shared/hero/status.ts";
import type { Choice } from "../../shared/protocol/growth.ts";
import { IDLE_INPUT, type HeroInput, type InputSource } from "../../shared/protocol/input.ts";
import type { HeroView, WorldView } from "../../shared/protocol/view.ts";
import { Random } from "../../shared/random.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { isLane } from "../../shared/space/terrain.ts";
import { RoomTactics } from "./expedition/room-tactics.ts";
import { Hands } from "./hands.ts";
import { LaneTactics } from "./lane/lane-tactics.ts";
import { GLANCE_TICKS, type Focus, type Outlook, type Tactics } from "./outlook.ts";
import { PERSONA_TRAITS, type Persona } from "./personas.ts";
import { PlaneTactics } from "./plane/plane-tactics.ts";
import { Shopper } from "./shopper.ts";
import type { BotSpec } from "./spec.ts";

export interface BotSetup {
  readonly heroId: number;
  readonly rules: Rules;
  readonly seed: number;
  readonly spec: BotSpec;
  /** Whether a player is in its party, to whom it leaves the choice of a door. */
  readonly hasLeader?: () => boolean;
  /** It holds the controls of a player who is away. It keeps their hero alive, and takes no risk and no decision. */
  readonly isStandIn?: boolean;
}

/** With no beat to go by, a press strays this many times further. */
const UNCUED_SPREAD = 2;
const WATCHFUL: Partial<Persona> = { lapses: 0, judgement: 1 };

/**
 * A model of a player: view in, input out. It decides from what it sees now, and its hands act one reaction time later.
 * Footwork is decided at each glance, and presses once a beat.
 */
export class Bot implements InputSource {
  private readonly persona: Persona;
  private readonly reactionTicks: number;
  private readonly random: Random;
  private readonly hands = new Hands();
  private readonly shopper: Shopper;
  private tactics: Tactics | undefined;
  private focus: Focus;
  private nextFocus: Focus;
  private decisionTick = 0;
  private glanceTick = 0;

  constructor(private readonly setup: BotSetup) {
    this.persona = { ...PERSONA_TRAITS[setup.spec.persona], ...(setup.isStandIn && WATCHFUL) };
    this.reactionTicks = msToTicks(this.persona.reactionMs);
    this.random = new Random(setup.seed, `bot ${setup.heroId}`);
    this.shopper = new Shopper(setup, this.persona);
    this.focus = this.nextFocus = this.drawFocus(0);
  }

  readInput(view: WorldView, tick: number): HeroInput {
    const hero = this.findHero(view);
    if (!hero) return IDLE_INPUT;
    this.tactics ??= this.tacticsFor(view);
    if (tick >= this.decisionTick) {
      const isInTime = tickToMs(tick) < this.nextFocus.pressMs;
      this.focus = this.nextFocus;
      this.nextFocus = this.drawFocus(Math.max(this.focus.beat, beatOf(tick)) + 1);
      this.decisionTick = tickAt(this.nextFocus.pressMs) - this.reactionTicks;
      if (isInTime && this.isAttentive(hero)) this.tactics.planBeat(this.look(view, hero, tick));
    }
    if (tick >= this.glanceTick) {
      this.glanceTick = tick - (tick % GLANCE_TICKS) + GLANCE_TICKS;
      if (this.isAttentive(hero)) this.tactics.glance(this.look(view, hero, tick));
    }
    return this.hands.work(hero, tick);
  }

  /** During an upgrade step, asked on each tick. It makes a few choices a second, and last of all is ready. */
  choose(view: WorldView): Choice | undefined {
    const hero = this.findHero(view);
    return hero && this.shopper.choose(view, hero);
  }

  private tacticsFor({ room, terrain }: WorldView): Tactics {
    if (room) return new RoomTactics(this.hands, this.setup);
    return isLane(terrain) ? new LaneTactics(this.hands) : new PlaneTactics(this.hands);
  }

  private findHero({ heroes }: WorldView): HeroView | undefined {
    for (const hero of heroes) if (hero.id === this.setup.heroId) return hero;
    return undefined;
  }

  private isAttentive(hero: HeroView): boolean {
    return !this.focus.lapsed && !isDown(hero);
  }

  /** The same number of draws each beat, so that paired runs make the same mistakes on the same beats. */
  private drawFocus(beat: number): Focus {
    const { random, persona } = this;
    const strayMs = random.normal(0, persona.deviationMs);
    return {
      beat,
      pressMs: beat * BEAT_MS + persona.biasMs + strayMs,
      uncuedErrorMs: strayMs * UNCUED_SPREAD,
      lapsed: random.chance(persona.lapses),
      wary: random.chance(persona.judgement),
      wise: random.chance(persona.judgement),
      slipX: random.normal(0, persona.aimError),
      slipY: random.normal(0, persona.aimError),
      whim: random.chance(0.5),
    };
  }

  private look(view: WorldView, hero: HeroView, tick: number): Outlook {
    const { rules, spec, isStandIn = false } = this.setup;
    return {
      view,
      hero,
      tick,
      actTick: tick + this.reactionTicks,
      rules,
      focus: this.focus,
      restriction: spec.restriction,
      isStandIn,
    };
  }
}
