import type { JSX } from "preact";
import { MODES } from "../../../content/catalog.ts";
import type { Difficulty } from "../../../shared/protocol/names.ts";
import type { RunInfo } from "../../../shared/protocol/party.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { RunTally } from "../../../shared/stats/tally.ts";
import { send, type Room } from "../../app/room.ts";
import { scene } from "../../app/scene.ts";
import { changeSettings } from "../../settings/settings.ts";
import { difficultyLine, difficultyName } from "../../text/difficulty.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { isHost } from "../party/seats.tsx";
import { fightsIn, stepsOf } from "../route/steps.ts";
import { damageTakenBy, sum } from "../../../shared/stats/rank.ts";
import { suggestStep } from "./suggest-step.ts";

function progressOf(run: RunTally, { mode }: RunInfo, rules: Rules): number {
  const { value: roomView } = scene.room;
  if (roomView) return stepsOf(roomView).findIndex(({ state }) => state === "here") / stepsOf(roomView).length;
  if (run.round > 0) return (run.round - 1) / rules.survival.rounds;
  const stages = MODES.find(mode)?.level?.stages ?? [];
  const reached = stages.findIndex(({ goal }) => goal === run.goal);
  // A player's own level file is not in the catalog.
  return reached < 0 ? 1 : reached / stages.length;
}

function suggestionFor(run: RunTally, played: RunInfo, rules: Rules): Difficulty | undefined {
  const { value: roomView } = scene.room;
  const fights = Math.max(1, roomView ? fightsIn(roomView) : run.round);
  return suggestStep({
    difficulty: played.difficulty,
    won: run.outcome === "won",
    hpLost: sum(run.heroes.map(damageTakenBy)) / (Math.max(1, run.heroes.length) * fights * rules.hero.hp),
    progress: progressOf(run, played, rules),
  });
}

/**
 * A button that plays the step that the run suggests. If another step has been chosen since, it offers the run's own.
 * Only whoever sets the room's difficulty sees it.
 */
export function SuggestedStep({ room, played }: { readonly room: Room; readonly played: RunInfo }): JSX.Element | null {
  const { party, result } = room;
  const { value: rules } = scene.rules;
  if (!result || !rules || !isHost(room)) return null;
  const difficulty = party.difficulty === played.difficulty ? suggestionFor(result, played, rules) : played.difficulty;
  if (!difficulty) return null;
  const play = (): void => {
    if (party.kind === "solo") changeSettings({ difficulty });
    send({ type: "configure", difficulty });
    send({ type: "ready", ready: true });
  };
  return (
    <Button title={MODES.find(party.mode) && difficultyLine(party.mode, difficulty)} onClick={play}>
      {t("results.tryDifficulty", { difficulty: difficultyName(difficulty) })}
    </Button>
  );
}
