import "./records.css";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { PartyView } from "../../../shared/protocol/party.ts";
import type { RunWithRank } from "../../../shared/protocol/runs.ts";
import { pathPrefix, serverUrl } from "../../address.ts";
import { openReplay } from "../../app/replay.ts";
import { linkTo, pathOf } from "../../app/routes.ts";
import { fetchRun } from "../../net/api.ts";
import { t } from "../../text/text.ts";
import { Icon } from "../base/icon.tsx";
import { useFetched, type Fetched } from "../base/use-fetched.ts";
import { CopyButton } from "../party/copy-link.tsx";

const ICONS = { saving: "retry", retrying: "warning", saved: "check" } as const;

/** The room's latest run as it is stored. It is polled, because its rank can change and its replay can be deleted. */
export function useStoredRun({ save }: PartyView): Fetched<RunWithRank | undefined> {
  const id = save?.state === "saved" ? save.runId : undefined;
  const fetchStoredRun = useCallback(async () => (id === undefined ? undefined : fetchRun(serverUrl(), id)), [id]);
  return useFetched(fetchStoredRun, id !== undefined);
}

interface SaveStatusProps {
  readonly party: PartyView;
  readonly stored: Fetched<RunWithRank | undefined>;
}

/** Whether the run that has just ended is stored, and once it is, its replay. */
export function SaveStatus({ party, stored: { value: run, failed } }: SaveStatusProps): JSX.Element | undefined {
  const { state, runId: id } = party.save ?? {};
  if (!state) return undefined;
  const hasReplay = run ? run.hasReplay : failed;
  const route = { page: "replay", id } as const;
  // A party's replay opens in a new tab, so that the player does not miss the vote for a rematch.
  const openHere = (event: MouseEvent): void => {
    if (party.kind === "coop" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    openReplay(id);
  };
  return (
    <div class={`save-status ${state}`}>
      {hasReplay && (
        <>
          <a class="button" href={pathPrefix() + pathOf(route)} target="_blank" onClick={openHere}>
            <Icon name="play" />
            {t("records.replay")}
          </a>
          <CopyButton link={linkTo(route, party.publicUrl ?? serverUrl())} label={t("records.copyReplay")} iconOnly />
        </>
      )}
      <p role="status">
        <Icon name={ICONS[state]} />
        <span>{run && !hasReplay ? t("records.savedWithoutReplay") : t(`records.save.${state}`)}</span>
      </p>
    </div>
  );
}
