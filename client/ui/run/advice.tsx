import "./advice.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { AbilityId } from "../../../shared/protocol/growth.ts";
import { LESSONS } from "../../../shared/protocol/names.ts";
import type { GoalView } from "../../../shared/protocol/view.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { isAttack, type HintId } from "../../app/first-hints.ts";
import type { Hint } from "../../text/prompt.ts";
import { text } from "../../text/text.ts";
import { Icon } from "../base/icon.tsx";
import { Look } from "../base/look.tsx";
import { aboutAbility } from "../growth/build.ts";
import { Keys } from "./keys.tsx";

const HINT_MS = 8000;

function Progress({ goal }: { readonly goal: GoalView }): JSX.Element {
  return (
    <span
      class="pips"
      role="progressbar"
      aria-label={text.value.goals.progress}
      aria-valuenow={goal.done}
      aria-valuemax={goal.total}
    >
      {Array.from({ length: goal.total }, (_, step) => (
        <i key={step} class={step < goal.done ? "done" : undefined} />
      ))}
    </span>
  );
}

function Wording({ task, why }: Omit<Hint, "title">): JSX.Element {
  return (
    <>
      <p class="task">
        {task.map((part, index) => (typeof part === "string" ? part : <Keys key={index} button={part.button} />))}
      </p>
      <p class="why">{why}</p>
    </>
  );
}

export function FirstHint({ id, rules }: { readonly id: HintId; readonly rules: Rules }): JSX.Element {
  const { goals, names, expeditionHints } = text.value;
  const hint = isAttack(id) ? { title: names.move[id], ...expeditionHints.attacks[id] } : goals.advice(rules)[id];
  return (
    <section class="advice hint">
      <h2>
        {isAttack(id) && <Look move={id} />}
        {hint.title}
      </h2>
      <Wording {...hint} />
    </section>
  );
}

/** An altar has room for an ability's name, but not for what it does. */
export function RelicTerms({ id, rules }: { readonly id: AbilityId; readonly rules: Rules }): JSX.Element {
  const { expedition, abilities } = text.value;
  return (
    <section class="advice hint">
      <h2>{expedition.boon.relic}</h2>
      <Wording task={[abilities[id].name]} why={aboutAbility(id, rules, "expedition")} />
    </section>
  );
}

/** A lesson, which stays until it is done, or a stage's hint, which goes by itself. */
export function Advice({ goal, rules }: { readonly goal: GoalView; readonly rules: Rules }): JSX.Element | undefined {
  const [isStale, setStale] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setStale(true), HINT_MS);
    return () => clearTimeout(timer);
  }, []);
  const words = text.value.goals;
  const { title, task, why } = words.advice(rules)[goal.id];
  const lesson = LESSONS.findIndex((id) => id === goal.id) + 1;
  if (lesson === 0 && isStale) return undefined;
  const isDone = lesson > 0 && goal.done >= goal.total;
  return (
    <section class={`advice ${lesson > 0 ? "lesson" : "hint"} ${isDone ? "done" : ""}`}>
      <header>
        <h2>
          {isDone && <Icon name="check" />}
          {isDone ? words.done : title}
        </h2>
        {lesson > 0 && <Progress goal={goal} />}
        {lesson > 0 && <span class="muted">{words.lesson(lesson, LESSONS.length)}</span>}
      </header>
      <Wording task={task} why={why} />
    </section>
  );
}
