// What an ability's codex.ts can say about it. The upgrade screen reads these.
import type { Definition, HasRules } from "../../../shared/content/definition.ts";
import type { Attributes } from "../../../shared/growth/attributes.ts";
import type { Build } from "../../../shared/protocol/growth.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { ValuesOf } from "../../../shared/rules/spec.ts";

/** A number before and after a purchase. A string is shown as it is. */
export type PreviewChange = readonly [before: number | string, after: number | string];

/** The hero who is being offered an ability, with its present attributes. */
export interface PreviewHero extends Readonly<Attributes> {
  /** Its attributes from upgrades alone. */
  readonly upgraded: Attributes;
  /** Its attack, and the damage of one burst and of a first strike, all at full power. */
  readonly attack: number;
  readonly burst: number;
  readonly strike: number;
  readonly gold: number;
  readonly build: Build;
  readonly rules: Rules;
  readonly beatSeconds: number;
  readonly beatsPerBar: number;
}

interface AbilityCodexOf<Own> {
  /** The number on its offer card, which `preview` in its words labels. */
  readonly preview?: (rules: Own, hero: PreviewHero) => PreviewChange;
  /** Adds what it permanently gives its owner. `counter` is its entry in the hero's `counters`. */
  readonly adjust?: (rules: Own, total: Attributes, owner: { upgraded: Attributes; counter: number }) => void;
}

export type AbilityCodex = AbilityCodexOf<Rules>;

export const defineAbilityCodex = <Book>(
  definition: Omit<Definition, "rules"> & { readonly rules: Book } & HasRules<Book>,
  { preview, adjust }: AbilityCodexOf<ValuesOf<Book>>,
): AbilityCodex => ({
  preview: preview && ((rules, hero) => preview(definition.rulesIn(rules), hero)),
  adjust: adjust && ((rules, ...others) => adjust(definition.rulesIn(rules), ...others)),
});

export const speedGain = ({ speed, rules }: PreviewHero, added: number): PreviewChange => [
  speed,
  Math.min(rules.growth.topSpeed, speed + added),
];

export const burstGain = ({ burst }: PreviewHero, share: number): PreviewChange => [burst, burst * (1 + share)];

/** The damage that it takes to down the hero, when a share of each hit is blocked. */
export const effectiveHpGain = ({ maxHp }: PreviewHero, blocked: number): PreviewChange => [
  maxHp,
  blocked < 1 ? maxHp / (1 - blocked) : "∞",
];
