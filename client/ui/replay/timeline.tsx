import type { JSX } from "preact";
import { TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { TimelineMark } from "../../../shared/replay/recording.ts";
import { seekReplay } from "../../app/replay.ts";
import type { ReplayPlayer } from "../../replay/replay-player.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { clockTime } from "../base/format.ts";
import { Icon } from "../base/icon.tsx";

/** A jump to a mark lands this long before it, so that it is seen to happen. */
const LEAD_SECONDS = 2;

/** A recording from a newer version may have other kinds, which are not shown. */
const MARK_KINDS = ["flip", "down", "boss", "round", "room"] as const;

export interface PlayerProps {
  readonly player: ReplayPlayer;
}

const approachTo = ({ tick }: TimelineMark): number => Math.max(0, Math.floor(tick / TICKS_PER_SECOND) - LEAD_SECONDS);

function Marks({ player: { recording } }: PlayerProps): JSX.Element {
  const known = recording.marks.filter(({ kind }) => MARK_KINDS.some((each) => each === kind));
  return (
    <div class="marks" aria-hidden="true">
      {known.map(({ kind, tick }, index) => (
        <i key={index} data-mark={kind} style={{ left: `${(100 * tick) / recording.setup.lastTick}%` }} />
      ))}
    </div>
  );
}

function Legend({ player: { recording } }: PlayerProps): JSX.Element {
  const shown = MARK_KINDS.filter((name) => recording.marks.some(({ kind }) => kind === name));
  return (
    <ul class="legend">
      {shown.map((kind) => (
        <li key={kind}>
          <i data-mark={kind} />
          {t(`records.marks.${kind}`)}
        </li>
      ))}
    </ul>
  );
}

export function Timeline({ player }: PlayerProps): JSX.Element {
  const { value: second } = player.second;
  const length = Math.floor(player.recording.setup.lastTick / TICKS_PER_SECOND);
  return (
    <div class="timeline">
      <time>{clockTime(second)}</time>
      <div class="slider">
        <Marks player={player} />
        <input
          type="range"
          max={length}
          value={second}
          aria-label={t("records.timeline")}
          aria-valuetext={clockTime(second)}
          style={{ "--filled": `${(100 * second) / Math.max(1, length)}%` }}
          onInput={(event) => seekReplay(player, event.currentTarget.valueAsNumber * TICKS_PER_SECOND)}
        />
      </div>
      <time>{clockTime(length)}</time>
      <Legend player={player} />
    </div>
  );
}

/** The buttons for the previous mark, play or pause, and the next mark. */
export function PlaybackButtons({ player }: PlayerProps): JSX.Element {
  const { isPaused, hasEnded, second, recording } = player;
  const stops = recording.marks.map(approachTo);
  const jump = (to: number): void => seekReplay(player, to * TICKS_PER_SECOND);
  const toggle = (): void => {
    if (hasEnded.value) jump(0);
    isPaused.value = !isPaused.value;
  };
  const action = hasEnded.value ? "again" : isPaused.value ? "play" : "pause";
  return (
    <>
      <Button
        label={t("records.previousMark")}
        onClick={() => jump(stops.findLast((stop) => stop < second.value - 1) ?? 0)}
      >
        <Icon name="rewind" />
      </Button>
      <Button kind="primary" first label={t(`records.${action}`)} onClick={toggle}>
        <Icon name={action === "again" ? "retry" : action} />
      </Button>
      <Button label={t("records.nextMark")} onClick={() => jump(stops.find((stop) => stop > second.value) ?? Infinity)}>
        <Icon name="skip" />
      </Button>
    </>
  );
}
