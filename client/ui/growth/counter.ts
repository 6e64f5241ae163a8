import { useEffect, useState } from "preact/hooks";
import { hasNoEffect, refusalOf } from "../../../shared/growth/choices.ts";
import type { AbilityId, Attribute, Choice, ChoiceRefusal } from "../../../shared/protocol/growth.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { Grower } from "../../app/scene.ts";
import { sound } from "../../app/sound.ts";
import type { Session } from "../../net/session.ts";

const REFUSAL_MS = 4000;

/** What every part of the upgrade screen is given. */
export interface Counter {
  readonly hero: Grower;
  readonly rules: Rules;
  /** False for a spectator, and for a player who is looking at an ally. */
  readonly isOwn: boolean;
  /** What has the pointer or the focus. */
  readonly subject: AbilityId | Attribute | undefined;
  readonly refusal: ChoiceRefusal | undefined;
  /** The handlers that make an element's thing the subject. */
  readonly pointAt: (subject: AbilityId | Attribute) => Record<"onPointerEnter" | "onFocusIn", () => void>;
  /** Returns whether it was sent. One that the server would refuse is refused here, at once. */
  readonly choose: (choice: Choice) => boolean;
}

/** Why the room would refuse this choice, if it would. */
export const objectionTo = (choice: Choice, { build, gold }: Grower, rules: Rules): ChoiceRefusal | undefined =>
  hasNoEffect(choice, build, rules) ? "noEffect" : refusalOf(choice, build, gold, rules);

/** A replay has no session. */
export function useCounter(session: Session | undefined, hero: Grower, rules: Rules, isOwn: boolean): Counter {
  const [subject, setSubject] = useState<AbilityId | Attribute>();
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
    subject,
    refusal: refused?.refusal,
    pointAt: (thing) => ({ onPointerEnter: () => setSubject(thing), onFocusIn: () => setSubject(thing) }),
    choose(choice) {
      const refusal = objectionTo(choice, hero, rules);
      setRefused(refusal && { refusal });
      if (!refusal) session?.choose(choice);
      return !refusal;
    },
  };
}
