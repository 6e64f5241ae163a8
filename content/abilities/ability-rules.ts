import type { Attribute, Dimension } from "../../shared/protocol/growth.ts";
import { ReadOnlyRule, rule, type Rule } from "../../shared/rules/spec.ts";

type Terms = Record<"price" | "weight" | "forced", Rule>;

/** The rules that every ability has, which say how it is sold. */
export const sold = (price: number): Terms => ({
  price: rule(price, "gold", "Price"),
  weight: rule(1, "×", "How often it is offered. 0 bans it"),
  forced: rule(0, "count", "If above 0, heroes are made to buy it in the step after this round, even into debt"),
});

/** The same for a link, with the two things that it joins. */
export const link = <From extends Attribute | Dimension, To extends Attribute | Dimension>(
  from: From,
  to: To,
  price: number,
): Terms & { from: ReadOnlyRule<From>; to: ReadOnlyRule<To> } => ({
  from: new ReadOnlyRule(from),
  to: new ReadOnlyRule(to),
  ...sold(price),
});

export const damageShare = (value: number): Rule => rule(value, "×", "Damage, of the hero's attack");
export const radius = (value: number): Rule => rule(value, "px", "Radius", { max: 2000 });
