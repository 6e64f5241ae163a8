import "./advice.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { AbilityId } from "../../../shared/protocol/growth.ts";
import type { GoalView } from "../../../shared/protocol/view.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { isAttack } from "../../app/first-hints.ts";
import { scene } from "../../app/scene.ts";
import { runLevel } from "../../text/level-words.ts";
import type { Hint } from "../../text/prompt.ts";
import { abilityAbout, abilityName, goalHint, moveHint, roomChoice, roomTale } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { Icon } from "../base/icon.tsx";
import { AttackIcon } from "../base/attack-icon.tsx";
import { Keys } from "./keys.tsx";

const HINT_MS = 8000;

function Progress({ goal }: { readonly goal: GoalView }): JSX.Element {
  return (
    <span
      class="pips"
      role="progressbar"
      aria-label={t("goals.progress")}
      aria-valuenow={goal.done}
      aria-valuemax={goal.total}
    >
      {Array.from({ length: goal.total }, (_, step) => (
        <i key={step} class={step < goal.done ? "done" : undefined} />
      ))}
    </span>
  );
}

function HintText({ task, why }: Omit<Hint, "title">): JSX.Element {
  return (
    <>
      <p class="task">
        {task.map((part, index) => (typeof part === "string" ? part : <Keys key={index} button={part.button} />))}
      </p>
      <p class="why">{why}</p>
    </>
  );
}

export function FirstHint({ id, rules }: { readonly id: string; readonly rules: Rules }): JSX.Element | undefined {
  const hint = isAttack(id) ? moveHint(id) : goalHint(scene.mode.value ?? "", id, rules);
  return (
    hint && (
      <section class="advice hint">
        <h2>
          {isAttack(id) && <AttackIcon move={id} />}
          {hint.title}
        </h2>
        <HintText {...hint} />
      </section>
    )
  );
}

/** An altar has room for an ability's name, but not for what it does. */
export function RelicHint({ id, rules }: { readonly id: AbilityId; readonly rules: Rules }): JSX.Element {
  return (
    <section class="advice hint">
      <h2>{t("modes.expedition.boons.relic.name")}</h2>
      <HintText task={[abilityName(id)]} why={abilityAbout(id, rules, scene.mode.value)} />
    </section>
  );
}

/** The story of an event or scenery room, and then what came of the hero's choice there. */
export function Tale(): JSX.Element | undefined {
  const template = scene.room.value?.template ?? "";
  const { value: boon } = scene.boon;
  const words = (boon && roomChoice(template, boon, "outcome")) ?? roomTale(template);
  if (words === undefined) return undefined;
  return (
    <section key={words} class="advice hint tale">
      <p>{words}</p>
    </section>
  );
}

interface AdviceProps {
  readonly goal: GoalView;
  readonly rules: Rules;
  /** Another hint is in its place. Its own time keeps running. */
  readonly isHidden: boolean;
}

/** A lesson, which stays until it is done, or a stage's hint, which goes by itself. */
export function Advice({ goal, rules, isHidden }: AdviceProps): JSX.Element | undefined {
  const [isStale, setStale] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setStale(true), HINT_MS);
    return () => clearTimeout(timer);
  }, []);
  const hint = goalHint(scene.mode.value ?? "", goal.id, rules);
  const lessons = runLevel.value?.practice ? runLevel.value.stages : [];
  const lesson = lessons.findIndex((stage) => stage.goal === goal.id) + 1;
  if (!hint || isHidden || (lesson === 0 && isStale)) return undefined;
  const isDone = lesson > 0 && goal.done >= goal.total;
  return (
    <section class={`advice ${lesson > 0 ? "lesson" : "hint"} ${isDone ? "done" : ""}`}>
      <header>
        <h2>
          {isDone && <Icon name="check" />}
          {isDone ? t("goals.done") : hint.title}
        </h2>
        {lesson > 0 && <Progress goal={goal} />}
        {lesson > 0 && <span class="muted">{t("goals.lesson", { number: lesson, of: lessons.length })}</span>}
      </header>
      <HintText {...hint} />
    </section>
  );
}
