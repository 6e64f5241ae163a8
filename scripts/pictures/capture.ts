import type { Frame } from "../../client/frame.ts";
import { settleBeatOf } from "../../shared/time/anchor-timing.ts";
import { sleepUntil, wallMs } from "../../tests/browser/support/clock.ts";
import { BotPlayer } from "../../tests/browser/support/bot-player.ts";
import type { BrowserRun } from "../../tests/browser/support/run.ts";
import { paintFrameAt, screenshot } from "./paint-gate.ts";
import { HALF_FLIPPED_MS, type SceneScorer } from "./scorers.ts";

/** A hit's flash is over by now, and its sparks and number are out. */
const AFTER_BEAT_MS = 120;
const EFFECT_MS = 400;
/** A flip that is this near is waited for. */
const FLIP_WAIT_MS = 1000;
const RETRY_MS = 500;
const RUN_LIMIT_MS = 600_000;

/** The song time of the next frame worth painting: in mid-flip if an anchor has been lost, or else just after a beat. */
function nextCaptureMs({ spectator }: BrowserRun, songMs: number): number {
  const { view, tempo } = spectator.frame;
  const { anchor } = view;
  const flipMs = anchor && !anchor.held ? tempo.msAt(settleBeatOf(anchor, tempo)) : Infinity;
  if (flipMs - songMs < FLIP_WAIT_MS && flipMs + HALF_FLIPPED_MS > songMs) return flipMs + HALF_FLIPPED_MS;
  return tempo.msAt(Math.ceil(tempo.beatAt(songMs))) + AFTER_BEAT_MS;
}

/** Lets a bot play the run to its end, and returns the best screenshot for each scorer that rated any frame above 0. */
export async function captureBestScreenshots(
  run: BrowserRun,
  scorers: Record<string, SceneScorer>,
): Promise<Map<string, Buffer>> {
  const { page, spectator } = run;
  const pictures = new Map<string, Buffer>();
  const scores = new Map<string, number>();
  const frames: Frame[] = [];
  const isOver = (): boolean => spectator.frame.view.outcome !== undefined;

  const captureNext = async (): Promise<void> => {
    const nowMs = wallMs();
    const songMs = spectator.songMsAt(nowMs);
    if (songMs === undefined) return sleepUntil(nowMs + RETRY_MS);
    const shownMs = songMs + (await paintFrameAt(page, nowMs + nextCaptureMs(run, songMs) - songMs)) - nowMs;
    const { view, countIn } = frames.findLast(({ pictureMs }) => pictureMs <= shownMs) ?? spectator.frame;
    const events = spectator.events.filter(({ t }) => t < shownMs && t > shownMs - EFFECT_MS);
    for (const [name, scorer] of Object.entries(scorers)) {
      const score =
        countIn > 0 || spectator.frame.countIn > 0 || isOver() ? 0 : scorer({ songMs: shownMs, view, events });
      if (score <= (scores.get(name) ?? 0)) continue;
      scores.set(name, score);
      pictures.set(name, await screenshot(page));
    }
  };
  const captureUntilOver = async (): Promise<void> => {
    while (!isOver()) await captureNext();
  };

  const watch = (): boolean => {
    if (frames.at(-1) !== spectator.frame) frames.push(spectator.frame);
    return isOver();
  };

  await Promise.all([new BotPlayer(run).playUntil("the run's end", watch, RUN_LIMIT_MS), captureUntilOver()]);
  return pictures;
}
