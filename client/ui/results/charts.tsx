import type { JSX } from "preact";
import { ABILITIES } from "../../../content/catalog.ts";
import { gradeOf } from "../../../shared/time/grading.ts";
import { CLEAN_ANSWER } from "../../../shared/protocol/call.ts";
import { GRADES, type HitMove } from "../../../shared/protocol/names.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { ERROR_BIN_MS, type HeroTally } from "../../../shared/stats/tally.ts";
import { scene } from "../../app/scene.ts";
import { abilityName, moveName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { binStartMs, errorRangeMs } from "./correction.ts";
import { sum } from "../../../shared/stats/rank.ts";
import { damageSources } from "./tip.ts";

/** The histogram's x is in ms, and its y in hundredths of its height. */
const HEIGHT = 100;
const BAR_GAP = 2;

export function Histogram({
  hero,
  windows,
}: {
  readonly hero: HeroTally;
  readonly windows: Rules["beat"];
}): JSX.Element {
  const rangeMs = errorRangeMs(hero.errorBins, scene.tempo.value);
  const tallest = Math.max(1, ...hero.errorBins);
  return (
    <section class="card timing">
      <header>
        <h2>{t("results.timing")}</h2>
        {GRADES.map((grade) => (
          <span key={grade} style={{ color: `var(--${grade})` }}>
            {t(`names.grade.${grade}`)} <strong>{hero.grades[grade]}</strong>
          </span>
        ))}
      </header>
      <svg
        viewBox={`${-rangeMs} 0 ${2 * rangeMs} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t("results.histogram")}
      >
        {[windows.goodMs, windows.perfectMs].map((ms, index) => (
          <rect key={index} class="window" x={-ms} width={2 * ms} height={HEIGHT} />
        ))}
        {hero.errorBins.map((count, bin) => {
          const height = (0.94 * HEIGHT * count) / tallest;
          const grade = gradeOf(binStartMs(bin) + ERROR_BIN_MS / 2, windows);
          const x = binStartMs(bin) + BAR_GAP / 2;
          return (
            <rect
              key={bin}
              x={x}
              y={HEIGHT - height}
              width={ERROR_BIN_MS - BAR_GAP}
              height={height}
              fill={`var(--${grade})`}
            />
          );
        })}
        <path class="on-beat" d={`M0 0V${HEIGHT}`} />
      </svg>
      <p class="axis muted">
        <span>{t("results.early")}</span>
        <span>{t("results.onBeat")}</span>
        <span>{t("results.late")}</span>
      </p>
    </section>
  );
}

interface BarsProps {
  readonly class: string;
  readonly title: string;
  /** The bars, largest first. */
  readonly bars: readonly { readonly name: string; readonly damage: number }[];
  readonly ifNone: string;
}

function Bars({ class: kind, title, bars, ifNone }: BarsProps): JSX.Element {
  const [largest] = bars;
  return (
    <section class={`card damage ${kind}`}>
      <h2>{title}</h2>
      {largest ? (
        <ul>
          {bars.map(({ name, damage }) => (
            <li key={name}>
              {name}
              <i style={{ width: `${(100 * damage) / largest.damage}%` }} />
              <strong>{Math.round(damage)}</strong>
            </li>
          ))}
        </ul>
      ) : (
        <p class="muted">{ifNone}</p>
      )}
    </section>
  );
}

export function DamageTaken({ hero }: { readonly hero: HeroTally }): JSX.Element {
  const bars = damageSources(hero).map(({ move, damage }) => ({ name: moveName(move), damage }));
  return <Bars class="suffered" title={t("results.damage")} bars={bars} ifNone={t("results.untouched")} />;
}

export function DamageDealt({ hero }: { readonly hero: HeroTally }): JSX.Element {
  const bar = (name: string, ...moves: HitMove[]): BarsProps["bars"][number] => ({
    name,
    damage: sum(moves.map((move) => hero.damageBy[move] ?? 0)),
  });
  const bars = [
    bar(t("controls.button.strike"), "strike1", "strike2", "strike3"),
    bar(t("controls.button.shoot"), "shoot"),
    bar(t("controls.button.slam"), "slam"),
    bar(t("fight.parried"), "parry"),
    bar(t("codex.unison"), "unison"),
    bar(t("fight.answer"), CLEAN_ANSWER),
    ...ABILITIES.ids.map((id) => bar(abilityName(id), id)),
  ]
    .filter(({ damage }) => damage > 0)
    .sort((a, b) => b.damage - a.damage);
  return <Bars class="dealt" title={t("results.dealt")} bars={bars} ifNone={t("results.harmless")} />;
}
