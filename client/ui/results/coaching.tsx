import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PartyView } from "../../../shared/protocol/party.ts";
import type { HeroTally } from "../../../shared/stats/tally.ts";
import { scene } from "../../app/scene.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { readStored, writeStored } from "../../settings/storage.ts";
import { moveAnswer, moveName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { percent } from "../base/format.ts";
import { Icon } from "../base/icon.tsx";
import { correctedOffsetMs, steadyBiasMs } from "./correction.ts";
import type { Tip } from "./tip.ts";

function tipWords(tip: Tip): string {
  switch (tip.about) {
    case "idle":
    case "slam":
    case "noLinks":
      return t(`results.tips.${tip.about}`);
    case "neglected":
      return t("results.tips.neglected", {
        dimension: t(`growth.dimension.${tip.dimension}`),
        share: percent(tip.share),
      });
    case "anchors":
      return t("results.tips.anchors", { count: tip.count });
    case "move":
      return t("results.tips.move", {
        move: moveName(tip.move),
        damage: Math.round(tip.damage),
        answer: moveAnswer(tip.move),
      });
    case "misses":
    case "strongHits":
    case "perfects":
    case "flawless":
      return t(`results.tips.${tip.about}`, { share: percent(tip.share) });
  }
}

export function TipNote({ tip }: { readonly tip: Tip }): JSX.Element {
  return (
    <p class="note">
      <Icon name="lamp" />
      <span>
        <strong class="unseen">{t("results.tip")} </strong>
        {tipWords(tip)}
      </span>
    </p>
  );
}

/** Stores the run whose timing bias has been corrected, so that a reload does not offer the same correction twice. */
const CORRECTED_KEY = "anchor.corrected";

export function CorrectionOffer({
  hero,
  party,
}: {
  readonly hero: HeroTally;
  readonly party: PartyView;
}): JSX.Element | undefined {
  const runKey = `${party.code}/${party.runNumber}`;
  const [isDone, setDone] = useState(() => readStored("sessionStorage", CORRECTED_KEY) === runKey);
  const bias = steadyBiasMs(hero.errorBins, scene.tempo.value);
  if (bias === undefined) return undefined;
  const correct = (): void => {
    if (isDone) return;
    const { volumes } = settings.value;
    // A player who has the music off can only have been keeping time by eye.
    const offset = volumes.master * volumes.music > 0 ? "audioOffsetMs" : "visualOffsetMs";
    changeSettings({ [offset]: correctedOffsetMs(settings.value[offset], bias) });
    writeStored("sessionStorage", CORRECTED_KEY, runKey);
    setDone(true);
  };
  return (
    <p class="note correction">
      <Icon name="beat" />
      <span role="status">
        {isDone ? t("results.corrected") : t(`results.bias.${bias < 0 ? "early" : "late"}`, { ms: Math.abs(bias) })}
      </span>
      <button type="button" class="button" aria-disabled={isDone} aria-label={t("results.correct")} onClick={correct}>
        {isDone ? <Icon name="check" /> : t("results.correct")}
      </button>
    </p>
  );
}
