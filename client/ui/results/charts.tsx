import type { JSX } from "preact";
import { gradeOf } from "../../../shared/beat/grading.ts";
import { BEAT_MS } from "../../../shared/beat/time.ts";
import { GRADES } from "../../../shared/protocol/names.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { ERROR_BIN_MS, type HeroTally } from "../../../shared/stats/tally.ts";
import { text } from "../../text/text.ts";
import { binStartMs } from "./correction.ts";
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
  const { results: words, names } = text.value;
  const tallest = Math.max(1, ...hero.errorBins);
  return (
    <section class="card timing">
      <header>
        <h2>{words.timing}</h2>
        {GRADES.map((grade) => (
          <span key={grade} style={{ color: `var(--${grade})` }}>
            {names.grade[grade]} <strong>{hero.grades[grade]}</strong>
          </span>
        ))}
      </header>
      <svg
        viewBox={`${-BEAT_MS / 2} 0 ${BEAT_MS} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={words.histogram}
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
        <span>{words.early}</span>
        <span>{words.onBeat}</span>
        <span>{words.late}</span>
      </p>
    </section>
  );
}

export function DamageTaken({ hero }: { readonly hero: HeroTally }): JSX.Element {
  const { results: words, names } = text.value;
  const sources = damageSources(hero);
  const [worst] = sources;
  return (
    <section class="card damage">
      <h2>{words.damage}</h2>
      {worst ? (
        <ul>
          {sources.map(({ move, damage }) => (
            <li key={move}>
              {names.move[move]}
              <i style={{ width: `${(100 * damage) / worst.damage}%` }} />
              <strong>{Math.round(damage)}</strong>
            </li>
          ))}
        </ul>
      ) : (
        <p class="muted">{words.untouched}</p>
      )}
    </section>
  );
}
