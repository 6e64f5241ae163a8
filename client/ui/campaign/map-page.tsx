import "./map.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CAMPAIGN, campaignLevel, currentLevel, isWon } from "../../../content/campaign.ts";
import type { Level } from "../../../shared/levels/level.ts";
import { leavePage, navigateOver, route } from "../../app/navigation.ts";
import { isOpen, progress, refreshProgress } from "../../app/progress.ts";
import { settings } from "../../settings/settings.ts";
import { placeName } from "../../text/campaign.ts";
import { t } from "../../text/text.ts";
import { Icon } from "../base/icon.tsx";
import { Page } from "../base/menu.tsx";
import { isLargeWindow } from "../base/window-size.ts";
import type * as Chart from "./chart.tsx";
import { LevelPanel } from "./level-panel.tsx";
import { MedalIcon, medalsOf } from "./medals.tsx";
import { CHART, siteOf } from "./sites.ts";
import { LoadoutButton } from "../choices/pick-buttons.tsx";

let loadedChart: typeof Chart | undefined;

/** The picture is fetched when the map first opens. The map works without it. */
function useChart(): typeof Chart | undefined {
  const [chart, setChart] = useState(loadedChart);
  useEffect(() => void import("./chart.tsx").then((loaded) => setChart((loadedChart = loaded)), console.warn), []);
  return chart;
}

const earnedIn = ({ id }: Level): readonly string[] => progress.value.levels[id]?.medals ?? [];

interface StopProps {
  readonly level: Level;
  readonly number: number;
  readonly isChosen: boolean;
  readonly onClick: () => void;
}

function Stop({ level, number, isChosen, onClick }: StopProps): JSX.Element {
  const { x, y } = siteOf(level);
  const { id } = level;
  const state = isOpen(id) ? t("campaign.medalCount", { count: earnedIn(level).length }) : t("campaign.isLocked");
  return (
    <button
      type="button"
      class={`stop ${isWon(progress.value, id) ? "won" : isOpen(id) ? "open" : "locked"}`}
      style={{ left: `${(100 * x) / CHART.width}%`, top: `${(100 * y) / CHART.height}%` }}
      aria-label={`${number} ${placeName(id)}, ${state}`}
      aria-pressed={isChosen}
      data-first={isChosen && !isOpen(id) ? "" : undefined}
      onClick={onClick}
    >
      <b>{isOpen(id) ? number : <Icon name="locked" />}</b>
      <span>
        {isLargeWindow.value && placeName(id)}
        <span class="stop-medals">
          {medalsOf(level).map((medal) => (
            <MedalIcon key={medal} medal={medal} isEarned={earnedIn(level).includes(medal)} />
          ))}
        </span>
      </span>
    </button>
  );
}

function chosenLevel(): Level | undefined {
  const here = route.value;
  const asked = here.page === "map" ? campaignLevel(here.level) : undefined;
  return asked ?? campaignLevel(settings.value.mode) ?? campaignLevel(currentLevel(progress.value));
}

export function MapPage(): JSX.Element {
  const chosen = chosenLevel();
  const chart = useChart();
  const stops = useRef<HTMLDivElement>(null);
  const [picks, setPicks] = useState(0);
  useEffect(refreshProgress, []);
  // Picking a stop leads to its Play button, so that the same key plays it.
  useLayoutEffect(() => {
    if (picks > 0)
      stops.current?.closest(".page")?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [picks]);
  const pick = ({ id }: Level): void => {
    navigateOver({ page: "map", level: id });
    setPicks(picks + 1);
  };
  const total = (
    <p class="medal-total">
      <MedalIcon medal="win" isEarned />
      <span class="unseen">{t("campaign.allMedals")}</span>
      {CAMPAIGN.flatMap(earnedIn).length} / {CAMPAIGN.flatMap(medalsOf).length}
    </p>
  );
  const won = CAMPAIGN.findLastIndex(({ id }) => isWon(progress.value, id)) + 1;
  return (
    <Page
      class="map"
      title={t("campaign.title")}
      onBack={leavePage}
      aside={
        <>
          {total}
          <LoadoutButton iconOnly={!isLargeWindow.value} />
        </>
      }
    >
      <div class="chart-area">
        <div
          ref={stops}
          class={`chart ${isLargeWindow.value ? "" : "small"}`}
          role="group"
          aria-label={t("campaign.map")}
        >
          {chart && <chart.HarbourChart won={won} />}
          {CAMPAIGN.map((level, index) => (
            <Stop
              key={level.id}
              level={level}
              number={index + 1}
              isChosen={level === chosen}
              onClick={() => pick(level)}
            />
          ))}
        </div>
      </div>
      {chosen && <LevelPanel key={chosen.id} level={chosen} />}
    </Page>
  );
}
