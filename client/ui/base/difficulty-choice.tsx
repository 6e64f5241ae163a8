import "./difficulty-choice.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MODES } from "../../../content/catalog.ts";
import {
  DIFFICULTIES,
  NAMED_DIFFICULTIES,
  stepOf,
  type Difficulty,
  type Mode,
} from "../../../shared/protocol/names.ts";
import { difficultyLine, difficultyName } from "../../text/difficulty.ts";
import { language, t } from "../../text/text.ts";
import { ButtonGroup } from "./fields.tsx";

interface DifficultyChoiceProps {
  readonly value: Difficulty;
  readonly onChange: (difficulty: Difficulty) => void;
  /** With a built-in mode, a line under the steps says what the chosen one changes in it. */
  readonly mode?: Mode | undefined;
  readonly disabled?: boolean;
}

const faceOf = (step: Difficulty): JSX.Element => (
  <>
    {stepOf(step)} {NAMED_DIFFICULTIES.includes(step) && <span class="step-name">{difficultyName(step)}</span>}
  </>
);

export function DifficultyChoice({ mode, ...props }: DifficultyChoiceProps): JSX.Element {
  const { value } = props;
  const line = useMemo(() => mode && MODES.find(mode) && difficultyLine(mode, value), [mode, value, language.value]);
  return (
    <div class="difficulty-choice">
      <ButtonGroup
        label={t("menus.difficulty")}
        options={DIFFICULTIES}
        nameOf={faceOf}
        labelOf={difficultyName}
        {...props}
      />
      {line && (
        <small role="status">
          <b>{difficultyName(value)}</b> {line}
        </small>
      )}
    </div>
  );
}

export function DifficultyField({ note, ...props }: DifficultyChoiceProps & { readonly note?: string }): JSX.Element {
  return (
    <div class="field">
      <span>
        {t("menus.difficulty")}
        {note && <small>{note}</small>}
      </span>
      <DifficultyChoice {...props} />
    </div>
  );
}
