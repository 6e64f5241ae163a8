import type { HeroState } from "../hero/context.ts";
import { tryDropField } from "../hero/era-field.ts";
import { gainEnergy } from "../hero/melee.ts";
import type { WorldView } from "../protocol/view.ts";
import { weaponRules } from "../rules/rules.ts";
import { PIT_DEPTH } from "../space/floors.ts";
import type { Judgement } from "../time/grading.ts";
import { tickToMs } from "../time/ticks.ts";
import { landArea } from "./area-hits.ts";
import type { CombatContext, LiveVolley } from "./context.ts";
import { fallIntoPit } from "./falls.ts";
import { stepShots } from "./hits-on-enemies.ts";
import { collideHitboxes, collideSeekers, collideShots } from "./hits-on-hero.ts";

function stepVolley(hero: HeroState, volley: LiveVolley, context: CombatContext): void {
  if (volley.damageSpec) collideShots(hero, volley, volley.damageSpec, context);
  else if (volley.timing) (volley.shape === "shots" ? stepShots : landArea)(hero, volley, volley.timing, context);
}

/**
 * Decides who is hit on this tick of a hero's timeline. The server and a predicting client both call it straight after
 * `stepHero`, so a dodge that worked on screen works on the server.
 */
export function resolveHits(hero: HeroState, context: CombatContext): void {
  if (hero.z <= -PIT_DEPTH) fallIntoPit(hero, context);
  context.forEachVolley(hero, stepVolley);
  if (hero.weaponState) {
    const rules = weaponRules(context.rules, hero.weapon);
    context.catalog.weapons.get(hero.weapon).resolve?.(hero, hero.weaponState, context, rules);
  }
  if (context.seekers.length > 0) collideSeekers(hero, context);
  if (context.hitboxes.length > 0) collideHitboxes(hero, context);
}

/**
 * An Anchor press. Returns whether it holds the anchor. Every hero who presses in time gains the energy, so that the
 * fastest link does not take it from the rest. On any other beat, a hero who can drops a field.
 */
export function pressAnchor(
  hero: HeroState,
  { anchor, phase }: Pick<WorldView, "anchor" | "phase">,
  { beat, grade }: Judgement,
  context: CombatContext,
): boolean {
  if (grade === "miss") return false;
  if (!anchor || beat !== context.tempo.beatOf(anchor.dueTick)) {
    if (!hero.modifiers.field) return false;
    const act = tryDropField(hero, phase, context.tempo) ? "field" : "fizzle";
    context.emit({ type: "act", t: tickToMs(hero.tick), id: hero.id, act });
    return false;
  }
  gainEnergy(hero, context.rules.anchor.energy);
  context.emit({ type: "hold", t: tickToMs(hero.tick), id: hero.id });
  return true;
}
