import "./campaign.css";
import type { JSX } from "preact";
import { MIN_PRACTICE_TEMPO, stageIndexOf, type RunStart } from "../../../shared/campaign/run-start.ts";
import type { Level } from "../../../shared/levels/level.ts";
import { stagesOpenIn } from "../../app/progress.ts";
import { stageName } from "../../text/campaign.ts";
import { t } from "../../text/text.ts";
import { ButtonGroup } from "../base/fields.tsx";
import { percent } from "../base/format.ts";
import { Icon } from "../base/icon.tsx";

const TEMPOS = [MIN_PRACTICE_TEMPO, 0.8, 0.9, 1].map(String);
const USUAL_TEMPO = 0.8;

/** Practice begins at the furthest stage reached, which is where the player last had trouble. */
export const usualPractice = (level: Level): RunStart => ({
  goal: level.stages[Math.max(0, stagesOpenIn(level) - 1)]?.goal ?? "",
  practiceTempo: USUAL_TEMPO,
});

interface PracticeChoiceProps {
  readonly level: Level;
  readonly value: RunStart;
  readonly onChange: (start: RunStart) => void;
  readonly disabled?: boolean;
}

/** Picks one of the stages that the player has reached, and a share of the tempo. */
export function PracticeChoice({ level, value, onChange, disabled }: PracticeChoiceProps): JSX.Element {
  const open = level.stages.slice(0, stagesOpenIn(level));
  const index = stageIndexOf(level, value.goal);
  const stepper = (by: number, icon: "back" | "forward", label: string): JSX.Element => (
    <button
      type="button"
      aria-label={label}
      disabled={disabled || open.length < 2}
      onClick={() => onChange({ ...value, goal: open.at((index + by) % open.length)?.goal ?? value.goal })}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="practice-choice">
      <div class="choice stage-stepper" role="group" aria-label={t("campaign.stage")}>
        {stepper(-1, "back", t("campaign.earlierStage"))}
        <span role="status">
          <span class="muted">
            {index + 1}/{level.stages.length}
          </span>{" "}
          {stageName(level.id, value.goal)}
        </span>
        {stepper(1, "forward", t("campaign.laterStage"))}
      </div>
      <ButtonGroup
        label={t("campaign.tempo")}
        options={TEMPOS}
        nameOf={(share) => percent(Number(share))}
        value={String(value.practiceTempo)}
        disabled={disabled}
        onChange={(share) => onChange({ ...value, practiceTempo: Number(share) })}
      />
    </div>
  );
}
