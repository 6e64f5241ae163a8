import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isWon, levelBefore, levelNumber } from "../../../content/campaign.ts";
import { resumeGoalAt, type RunStart } from "../../../shared/campaign/run-start.ts";
import type { Level } from "../../../shared/levels/level.ts";
import { DIFFICULTIES } from "../../../shared/protocol/names.ts";
import { openMenu } from "../../app/navigation.ts";
import { playSolo } from "../../app/play.ts";
import { isOpen, progress, stagesOpenIn } from "../../app/progress.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { placeName, stageName, tempoLabel } from "../../text/campaign.ts";
import { difficultyName } from "../../text/difficulty.ts";
import { findMessage, t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { DifficultyChoice } from "../base/difficulty-choice.tsx";
import { clockTime } from "../base/format.ts";
import { Icon } from "../base/icon.tsx";
import { StatList, type Stat } from "../base/stat-list.tsx";
import { changeBoardQuery } from "../records/board-query.ts";
import { MedalList } from "./medals.tsx";
import { OnwardLabel } from "./onward-label.tsx";
import { PracticeChoice, usualPractice } from "./practice-choice.tsx";
import { Story } from "./story.tsx";

interface LevelProps {
  readonly level: Level;
}

/** The best time is that of the chosen step, or else of the hardest one that has been won. */
function statsOf(level: Level): Stat[] {
  const times = progress.value.levels[level.id]?.bestSeconds ?? {};
  const step = [settings.value.difficulty, ...DIFFICULTIES.toReversed()].find((each) => times[each] !== undefined);
  const seconds = step && times[step];
  return [
    [t("campaign.bpm"), tempoLabel(level)],
    [t("campaign.meter"), `${level.tempo.beatsPerBar ?? 4}/4`],
    step && seconds
      ? [t("campaign.bestOn", { difficulty: difficultyName(step) }), clockTime(seconds)]
      : [t("campaign.best"), "–"],
  ];
}

function Controls({ level }: LevelProps): JSX.Element {
  const { id: mode } = level;
  const { difficulty } = settings.value;
  const [practice, setPractice] = useState<RunStart>();
  const reached = progress.value.levels[mode]?.stage ?? 0;
  const goal = isWon(progress.value, mode) || practice ? undefined : resumeGoalAt(level, reached);
  const play = (start: RunStart | undefined): void => {
    changeSettings({ mode });
    playSolo(mode, { start });
  };
  const openBoard = (): void => {
    changeBoardQuery({ view: "board", mode, difficulty, party: 1 });
    openMenu("leaderboard");
  };
  return (
    <footer class="stack">
      {practice && <PracticeChoice level={level} value={practice} onChange={setPractice} />}
      {/* Practice's own rows need the room that the step's line takes. */}
      <DifficultyChoice
        mode={practice ? undefined : mode}
        value={difficulty}
        onChange={(chosen) => changeSettings({ difficulty: chosen })}
      />
      {goal && (
        <Button onClick={() => play({ goal })}>
          <OnwardLabel label={t("campaign.goOn")} stage={stageName(mode, goal)} />
        </Button>
      )}
      <div class="row">
        <Button kind="primary" first onClick={() => play(practice)}>
          <Icon name="play" />
          {t("menus.play")}
        </Button>
        {stagesOpenIn(level) > 0 && (
          <button
            type="button"
            class="button"
            aria-pressed={practice !== undefined}
            title={t("campaign.practiceNote")}
            onClick={() => setPractice(practice ? undefined : usualPractice(level))}
          >
            {t("campaign.practice")}
          </button>
        )}
        <Button label={t("menus.leaderboard")} onClick={openBoard}>
          <Icon name="podium" />
        </Button>
      </div>
    </footer>
  );
}

/** One level's story, medals and figures, and the ways to play it. */
export function LevelPanel({ level }: LevelProps): JSX.Element {
  const { id } = level;
  return (
    <section class="card level-panel" aria-label={placeName(id)}>
      <header>
        <p>{t("campaign.level", { number: levelNumber(id) })}</p>
        <h2>{placeName(id)}</h2>
      </header>
      <div class="stack level-notes" tabIndex={0}>
        <MedalList level={level} earned={progress.value.levels[id]?.medals ?? []} />
        <StatList stats={statsOf(level)} />
        {isOpen(id) ? <Story mode={id} part="before" /> : <p class="muted">{findMessage(`modes.${id}.about`)}</p>}
        {isWon(progress.value, id) && <Story mode={id} part="after" />}
      </div>
      {isOpen(id) ? (
        <Controls level={level} />
      ) : (
        <p class="note">
          <Icon name="locked" />
          <span>{t("campaign.locked", { level: placeName(levelBefore(id)?.id ?? "") })}</span>
        </p>
      )}
    </section>
  );
}
