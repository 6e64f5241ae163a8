import { useEffect, useState } from "preact/hooks";
import { hasNoEffect, refusalOf } from "../../../shared/growth/choices.ts";
import type { Choice, ChoiceRefusal } from "../../../shared/protocol/growth.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { HeroGrowth } from "../../app/scene.ts";
import { sound } from "../../app/sound.ts";
import type { Session } from "../../net/session.ts";

const REFUSAL_MS = 4000;

/** The state and actions that every part of the upgrade screen is given. */
export interface Shop {
  readonly hero: HeroGrowth;
  readonly rules: Rules;
  /** False for a spectator, and for a player who is looking at an ally. */
  readonly isOwn: boolean;
  /** The id of the ability or attribute that has the pointer or the focus. */
  readonly highlighted: string | undefined;
  readonly refusal: ChoiceRefusal | undefined;
  /** The event handlers with which an element highlights its ability or attribute. */
  readonly highlightHandlers: (highlighted: string) => Record<"onPointerEnter" | "onFocusIn", () => void>;
  /** Sends a choice and returns whether it was sent. A choice that the server would refuse is refused here at once. */
  readonly choose: (choice: Choice) => boolean;
}

/** Why the room would refuse this choice, if it would. */
export const predictRefusal = (
  choice: Choice,
  { build, gold, stats }: HeroGrowth,
  rules: Rules,
): ChoiceRefusal | undefined =>
  hasNoEffect(choice, build, rules, stats) ? "noEffect" : refusalOf(choice, build, gold, rules);

/** `session` is undefined in a replay, where nothing can be bought. */
export function useShop(session: Session | undefined, hero: HeroGrowth, rules: Rules, isOwn: boolean): Shop {
  const [highlighted, setHighlighted] = useState<string>();
  const [refused, setRefused] = useState<{ readonly refusal: ChoiceRefusal }>();
  useEffect(() => session?.onRefusal((refusal) => setRefused({ refusal })), [session]);
  useEffect(() => {
    if (!refused) return;
    sound.cue("refusal");
    const timer = setTimeout(() => setRefused(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refused]);
  return {
    hero,
    rules,
    isOwn,
    highlighted,
    refusal: refused?.refusal,
    highlightHandlers: (thing) => ({
      onPointerEnter: () => setHighlighted(thing),
      onFocusIn: () => setHighlighted(thing),
    }),
    choose(choice) {
      const refusal = predictRefusal(choice, hero, rules);
      setRefused(refusal && { refusal });
      if (!refusal) session?.choose(choice);
      return !refusal;
    },
  };
}
