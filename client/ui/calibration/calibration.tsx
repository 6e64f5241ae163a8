import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { TAP_BEAT_MS, type TapTest } from "../../calibration/tap-test.ts";
import { MAX_OFFSET_MS } from "../../settings/schema.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Slider } from "../base/fields.tsx";
import "./calibration.css";
import { TapPad, type Clicker, type TapTestKind } from "./tap-pad.tsx";

const OFFSETS = { audio: "audioOffsetMs", visual: "visualOffsetMs" } as const;
const SENSES = ["audio", "visual"] as const;
const STEP_MS = 5;

function Report({ sense, test }: { readonly sense: TapTestKind; readonly test: TapTest }): JSX.Element {
  const result = test.result();
  return (
    <div class={`tap-report ${result.verdict}`}>
      <div class="tap-scatter" aria-hidden="true">
        <span>{t("controls.calibration.early")}</span>
        <span>{t("controls.calibration.late")}</span>
        {test.errorsMs.map((errorMs, index) => (
          <i key={index} style={{ left: `${50 + (100 * errorMs) / TAP_BEAT_MS}%` }} />
        ))}
      </div>
      <p role="status">
        {result.verdict === "measured"
          ? t(`controls.calibration.measured.${sense}`, {
              offset: t("controls.calibration.ms", { ms: result.offsetMs }),
            })
          : t(`controls.calibration.rejected.${result.verdict}`)}
      </p>
    </div>
  );
}

/** The two tap tests, and a slider for each offset. */
export function Calibration({ sound }: { readonly sound: Clicker }): JSX.Element {
  const [latest, setLatest] = useState<{ sense: TapTestKind; running: boolean; test?: TapTest }>();
  const root = useRef<HTMLDivElement>(null);

  // The button that started the test was unmounted while the test ran, so it is focused again.
  useLayoutEffect(() => {
    root.current?.querySelector<HTMLElement>(`[data-sense="${latest?.sense}"] button`)?.focus();
  }, [latest]);

  if (latest?.running) {
    const { sense } = latest;
    const end = (test?: TapTest): void => {
      const result = test?.result();
      if (result?.verdict === "measured") changeSettings({ [OFFSETS[sense]]: result.offsetMs });
      setLatest({ sense, running: false, test });
    };
    return <TapPad sense={sense} sound={sound} onEnd={end} />;
  }

  return (
    <div ref={root} class="stack">
      <p class="muted">{t("controls.calibration.intro")}</p>
      {SENSES.map((sense) => (
        <div key={sense} class="calibration-row" data-sense={sense}>
          <Button
            kind={sense === "audio" ? "primary" : "plain"}
            first={sense === "audio"}
            onClick={() => setLatest({ sense, running: true })}
          >
            {t(`controls.calibration.start.${sense}`)}
          </Button>
          <Slider
            label={t(`controls.calibration.offset.${sense}`)}
            value={settings.value[OFFSETS[sense]]}
            min={-MAX_OFFSET_MS}
            max={MAX_OFFSET_MS}
            step={STEP_MS}
            format={(ms) => t("controls.calibration.ms", { ms })}
            onChange={(offsetMs) => changeSettings({ [OFFSETS[sense]]: offsetMs })}
          />
        </div>
      ))}
      {latest?.test && <Report sense={latest.sense} test={latest.test} />}
    </div>
  );
}
