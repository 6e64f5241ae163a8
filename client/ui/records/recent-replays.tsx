import type { JSX } from "preact";
import type { RunPage } from "../../../shared/protocol/runs.ts";
import { serverUrl } from "../../address.ts";
import { listRuns } from "../../net/api.ts";
import { t } from "../../text/text.ts";
import { useFetched } from "../base/use-fetched.ts";
import { OpenFile } from "../replay/open-file.tsx";
import { RunList } from "./run-list.tsx";

const fetchRuns = (): Promise<RunPage> => listRuns(serverUrl());

export function RecentReplays(): JSX.Element {
  const { value, failed } = useFetched(fetchRuns);
  return (
    <section class="card recent-replays">
      <header>
        <h2>{t("records.recent")}</h2>
        <OpenFile kind="quiet" />
      </header>
      <RunList runs={value?.runs.filter((run) => run.hasReplay)} failed={failed} empty={t("records.noneRecent")} />
    </section>
  );
}
