import "./campaign.css";
import type { JSX } from "preact";
import { MEDALS, type Medal } from "../../../shared/campaign/progress.ts";
import type { Level } from "../../../shared/levels/level.ts";
import { medalTerms } from "../../text/campaign.ts";
import { t } from "../../text/text.ts";

/** An anchor, an A and a star, on a 24 px grid. */
const EMBLEMS: Record<Medal, string> = {
  win: "M12 6v12M9 9h6M7 13l1.5 3 3.5 2 3.5-2 1.5-3",
  rank: "M8 17.5V10l3.5-3.5H16v11M8 13.5h8",
  challenge: "M12 5.5l1.8 4.7 4.7 1.8-4.7 1.8L12 18.5l-1.8-4.7L5.5 12l4.7-1.8z",
};

export const medalsOf = ({ challenge }: Level): Medal[] => MEDALS.filter((medal) => medal !== "challenge" || challenge);

export function MedalIcon({ medal, isEarned }: { readonly medal: Medal; readonly isEarned: boolean }): JSX.Element {
  return (
    <svg class={`medal ${isEarned ? "earned" : ""}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M7.5 1h9L23 7.5v9L16.5 23h-9L1 16.5v-9z" />
      <path d={EMBLEMS[medal]} />
    </svg>
  );
}

interface MedalListProps {
  readonly level: Level;
  readonly earned: readonly Medal[];
  /** A few words to put after a medal's terms. */
  readonly noteOf?: (medal: Medal) => string | undefined;
}

export function MedalList({ level, earned, noteOf }: MedalListProps): JSX.Element {
  return (
    <ul class="medal-list">
      {medalsOf(level).map((medal) => (
        <li key={medal} class={earned.includes(medal) ? "earned" : undefined}>
          <MedalIcon medal={medal} isEarned={earned.includes(medal)} />
          <span>
            <span class="unseen">{earned.includes(medal) ? t("campaign.earned") : t("campaign.notEarned")} </span>
            {medalTerms(level.id, medal)} {noteOf?.(medal) && <b>{noteOf(medal)}</b>}
          </span>
        </li>
      ))}
    </ul>
  );
}
