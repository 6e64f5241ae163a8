import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { LEAD_IN_BEATS, MAX_BEATS, TAP_BEAT_MS, TAPS_NEEDED, TapTest } from "../../calibration/tap-test.ts";
import { captureButtons } from "../../input/capture.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";

export type TapTestKind = "audio" | "visual";

export interface Clicker {
  /** Schedules a click to be heard at this local time, with no offset applied. */
  click(localMs: number): void;
}

interface TapPadProps {
  readonly sense: TapTestKind;
  readonly sound: Clicker;
  /** Called with the finished test, or with nothing if it was cancelled. */
  readonly onEnd: (test?: TapTest) => void;
}

const FIRST_BEAT_AFTER_MS = 1200;
const SCHEDULE_AHEAD_MS = 700;
const CHECK_MS = 100;
/** The test stays on screen this long after its last tap, so that an extra tap does not press a menu button. */
const RUN_OUT_MS = 1.4 * TAP_BEAT_MS;
const CANCEL = ["Escape", "Pad9"];

/** One tap test under way. The sound test shows no beat and the picture test makes no sound. */
export function TapPad({ sense, sound, onEnd }: TapPadProps): JSX.Element {
  const test = useMemo(() => new TapTest(performance.now() + FIRST_BEAT_AFTER_MS), []);
  const pad = useRef<HTMLDivElement>(null);
  const counting = useSignal(false);
  const taps = useSignal(0);
  const lastTapMs = useRef(0);

  const tap = (localMs: number): void => {
    if (!test.isComplete) lastTapMs.current = localMs;
    test.tap(localMs);
    taps.value = test.errorsMs.length;
  };

  useLayoutEffect(() => captureButtons((code, localMs) => (CANCEL.includes(code) ? onEnd() : tap(localMs))), []);

  useEffect(() => {
    let clicks = 0;
    const timer = window.setInterval(() => {
      const now = performance.now();
      counting.value = test.beatAt(now) > LEAD_IN_BEATS - 0.5;
      if (test.isComplete ? now > lastTapMs.current + RUN_OUT_MS : test.beatAt(now) > MAX_BEATS) onEnd(test);
      else if (sense === "audio" && !test.isComplete && test.beatMs(clicks) < now + SCHEDULE_AHEAD_MS) {
        const clickMs = test.beatMs(clicks++);
        if (clickMs > now) sound.click(clickMs);
      }
    }, CHECK_MS);
    return () => window.clearInterval(timer);
  }, []);

  // Drawn frame by frame as the game is, so that it reaches the eye with the same delay.
  useEffect(() => {
    if (sense === "audio") return;
    let request = requestAnimationFrame(function draw() {
      const beat = test.beatAt(performance.now());
      pad.current?.style.setProperty("--through", String(test.isComplete ? 1 : beat - Math.floor(beat)));
      request = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(request);
  }, []);

  return (
    <div class="stack">
      <div ref={pad} class={`tap-pad ${sense}`} onPointerDown={(event) => tap(event.timeStamp)}>
        <strong role="status">
          {counting.value ? t(`controls.calibration.tap.${sense}`) : t(`controls.calibration.lead.${sense}`)}
        </strong>
        <div class="tap-track" aria-hidden="true">
          <i class="tap-target" />
          <i class="tap-mark from-left" />
          <i class="tap-mark from-right" />
        </div>
        <div class="tap-count" aria-hidden="true">
          {Array.from({ length: TAPS_NEEDED }, (_, index) => (
            <i key={index} class={index < taps.value ? "made" : ""} />
          ))}
        </div>
        <span class="muted">{t("controls.calibration.how")}</span>
      </div>
      <div class="row">
        <Button onClick={onEnd}>{t("controls.calibration.cancel")}</Button>
      </div>
    </div>
  );
}
