import { BEAT_MS, beatOf, beatToTick, msToTicks, NEVER, tickAt, tickToMs } from "../../shared/beat/time.ts";
import { isDown } from "../../shared/hero/status.ts";
import { IDLE_INPUT, type HeroInput, type Pilot } from "../../shared/protocol/input.ts";
import type { HeroView, Point, WorldView } from "../../shared/protocol/view.ts";
import { Random } from "../../shared/random.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { blowCovers } from "../../shared/space/blow.ts";
import { distanceBetween } from "../../shared/space/geometry.ts";
import { Course } from "./course.ts";
import { Hands } from "./hands.ts";
import type { Focus, Outlook } from "./outlook.ts";
import { PERSONA_TRAITS, type Persona } from "./personas.ts";
import type { BotSpec } from "./spec.ts";
import { canDashOn, dashHeading, isDashedThrough, isJumped, jumpTickFor, stepOut } from "./tactics/defence.ts";
import { chooseStance } from "./tactics/footwork.ts";
import { wantsAnchor } from "./tactics/anchoring.ts";
import { chooseAttack } from "./tactics/offence.ts";
import { Quarry } from "./tactics/quarry.ts";
import { foreseeThreats } from "./tactics/threats.ts";

export interface BotSetup {
  readonly heroId: number;
  readonly rules: Rules;
  readonly seed: number;
  readonly spec: BotSpec;
}

/** Ten looks at the screen each second. */
const GLANCE_TICKS = 6;
/** With no beat to go by, a press strays this many times further. */
const UNCUED_SPREAD = 2;
/** Six presses a second, which a thumb can keep up. */
const MASHES_PER_BEAT = 3;

/**
 * A player's stand-in: view in, input out. It decides from what it sees now, and its hands act one reaction time later.
 * Footwork is decided at each glance, and presses once a beat.
 */
export class Bot implements Pilot {
  private readonly persona: Persona;
  private readonly reactionTicks: number;
  private readonly random: Random;
  private readonly hands: Hands;
  private readonly quarry = new Quarry();
  private focus: Focus;
  private nextFocus: Focus;
  private decisionTick = 0;
  private glanceTick = 0;

  constructor(private readonly setup: BotSetup) {
    this.persona = PERSONA_TRAITS[setup.spec.persona];
    this.reactionTicks = msToTicks(this.persona.reactionMs);
    this.random = new Random(setup.seed, `bot ${setup.heroId}`);
    this.hands = new Hands(setup.rules);
    this.focus = this.nextFocus = this.drawFocus(0);
  }

  steer(view: WorldView, tick: number): HeroInput {
    const hero = this.findHero(view);
    if (!hero) return IDLE_INPUT;
    if (tick >= this.decisionTick) {
      const isInTime = tickToMs(tick) < this.nextFocus.pressMs;
      this.focus = this.nextFocus;
      this.nextFocus = this.drawFocus(Math.max(this.focus.beat, beatOf(tick)) + 1);
      this.decisionTick = tickAt(this.nextFocus.pressMs) - this.reactionTicks;
      if (isInTime && this.isAttentive(hero)) this.planBeat(this.look(view, hero, tick));
    }
    if (tick >= this.glanceTick) {
      this.glanceTick = tick - (tick % GLANCE_TICKS) + GLANCE_TICKS;
      if (this.isAttentive(hero)) this.glance(this.look(view, hero, tick));
    }
    return this.hands.work(hero, tick);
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
    return {
      beat,
      pressMs: beat * BEAT_MS + random.normal(persona.biasMs, persona.deviationMs),
      lapsed: random.chance(persona.lapses),
      wary: random.chance(persona.judgement),
      wise: random.chance(persona.judgement),
      slipX: random.normal(0, persona.aimError),
      slipY: random.normal(0, persona.aimError),
      whim: random.chance(0.5),
    };
  }

  private look(view: WorldView, hero: HeroView, tick: number): Outlook {
    const { rules, spec } = this.setup;
    const outlook = { view, hero, tick, rules, focus: this.focus, restriction: spec.restriction };
    this.quarry.choose(outlook);
    return outlook;
  }

  private glance(outlook: Outlook): void {
    const { hands } = this;
    const actTick = outlook.tick + this.reactionTicks;
    let stance = chooseStance(outlook, this.quarry, actTick);
    if (outlook.view.goal.id === "jump") hands.jumpTick = Math.min(hands.jumpTick, actTick);
    if (outlook.focus.wary) {
      const course = new Course(outlook, stance, hands.dash);
      const threats = foreseeThreats(outlook, course);
      stance = stepOut(threats, outlook, course) ?? stance;
      const jumpTick = hands.jumpTick === NEVER ? jumpTickFor(threats, actTick, outlook) : NEVER;
      if (jumpTick < actTick + GLANCE_TICKS) hands.jumpTick = jumpTick + msToTicks(this.uncuedErrorMs());
    }
    hands.takeStance(stance, actTick);
  }

  private uncuedErrorMs(): number {
    return (this.focus.pressMs - this.focus.beat * BEAT_MS - this.persona.biasMs) * UNCUED_SPREAD;
  }

  private planBeat(outlook: Outlook): void {
    const { focus, view } = outlook;
    const course = new Course(outlook, this.hands.intended, this.hands.dash);
    if (view.anchor?.dueTick === beatToTick(focus.beat) && wantsAnchor(outlook))
      this.hands.press("anchor", focus.pressMs);
    const dash = focus.wary && canDashOn(focus.beat, outlook, course) ? this.chooseDash(outlook, course) : undefined;
    // Attacking and dashing on one beat is for those who keep their head.
    if (!dash || focus.wise) this.planAttack(outlook, course, dash !== undefined);
    if (dash) this.hands.pressDash(dash, focus.pressMs);
  }

  private chooseDash(outlook: Outlook, course: Course): Point | undefined {
    const { hands } = this;
    const { focus, hero } = outlook;
    const beatTick = beatToTick(focus.beat);
    const threat = foreseeThreats(outlook, course).find(
      (coming) =>
        isDashedThrough(coming, beatTick, outlook) &&
        !isJumped(coming, hero.jumpTick, outlook) &&
        !isJumped(coming, hands.jumpTick, outlook),
    );
    return threat && dashHeading(threat, course);
  }

  private planAttack(outlook: Outlook, course: Course, dashes: boolean): void {
    const { focus, view, restriction } = outlook;
    const { enemy } = this.quarry;
    if (!enemy) return;
    const pressMs = focus.pressMs + (restriction === "offbeat" ? BEAT_MS / 2 : 0);
    const place = course.placeAt(tickAt(pressMs));
    const aim = this.quarry.placeAt(tickAt(pressMs), outlook);
    const isLeaving = course.endTick > tickAt(pressMs) && this.hands.intended?.far === 0;
    const isExposed = view.blows.some((blow) => blow.landTick === beatToTick(focus.beat) && blowCovers(blow, place));
    const action = chooseAttack(enemy, distanceBetween(place, aim), dashes || !isLeaving || !isExposed, outlook);
    if (!action || (dashes && action === "shoot")) return;
    const presses = restriction === "masher" ? MASHES_PER_BEAT : 1;
    for (let index = 0; index < presses; index++) this.hands.press(action, pressMs + (index * BEAT_MS) / presses, aim);
  }
}
