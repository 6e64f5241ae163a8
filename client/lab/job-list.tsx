import type { JSX } from "preact";
import type { JobView } from "../../shared/protocol/lab-jobs.ts";
import { language, t } from "../text/text.ts";
import { Button } from "../ui/base/button.tsx";
import { cancelJob, chosenId, isUnderWay } from "./state/jobs.ts";
import { formatNumber } from "./format.ts";

function JobRow({ job }: { readonly job: JobView }): JSX.Element {
  const { id, status, progress, bots, changed } = job;
  const time = new Date(job.createdAt).toLocaleTimeString(language.value, { hour12: false });
  return (
    <li class="job" aria-current={id === chosenId.value}>
      <span class="muted">{time}</span>
      <span>
        <b>{changed.join(", ") || t("lab.unchanged")}</b> <small>{bots.join(", ")}</small>
      </span>
      <progress aria-label={`${t("lab.jobs")} ${time}`} value={progress.done} max={progress.total} />
      <span>
        {job.refusal ? t("lab.workerVersion") : t(`lab.status.${status}`)}{" "}
        <small>{t("lab.total", { runs: `${formatNumber(progress.done)} / ${formatNumber(progress.total)}` })}</small>
      </span>
      {isUnderWay(job) && <Button onClick={() => void cancelJob(id)}>{t("lab.cancel")}</Button>}
      {job.hasReport && <Button onClick={() => (chosenId.value = id)}>{t("lab.report")}</Button>}
    </li>
  );
}

export function JobList({ jobs }: { readonly jobs: readonly JobView[] }): JSX.Element {
  return (
    <section class="plate stack">
      <h2>{t("lab.jobs")}</h2>
      <ul class="jobs">
        {jobs.map((job) => (
          <JobRow key={job.id} job={job} />
        ))}
      </ul>
    </section>
  );
}
