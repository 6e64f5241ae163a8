import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { DEFAULT_MODE } from "../../content/catalog.ts";
import type { JobView } from "../../shared/protocol/lab-jobs.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import { LANGUAGES } from "../../shared/text/languages.ts";
import { serverUrl } from "../address.ts";
import { fetchRules } from "../net/api.ts";
import { changeSettings } from "../settings/settings.ts";
import { language, t } from "../text/text.ts";
import { ButtonGroup } from "../ui/base/fields.tsx";
import { LanguageName } from "../ui/base/language-name.tsx";
import { Logo } from "../ui/base/logo.tsx";
import { UpdateNotice } from "../ui/base/update-notice.tsx";
import { useFetched } from "../ui/base/use-fetched.ts";
import { Changes } from "./changes.tsx";
import { JobList } from "./job-list.tsx";
import { ExperimentForm } from "./experiment-form.tsx";
import { Players } from "./players/players.tsx";
import { Report } from "./report.tsx";
import { RuleEditor } from "./rule-editor.tsx";
import { apiError } from "./state/api.ts";
import { draft, jobRequest } from "./state/draft.ts";
import { chosenId, jobs, signIn, startJob } from "./state/jobs.ts";

const submitBy =
  (send: () => Promise<void>) =>
  (event: Event): void => {
    event.preventDefault();
    void send();
  };

/** Opens the section that holds an invalid field, because a browser cannot focus a field in a closed `<details>`. */
function unfoldInvalid({ target }: Event): void {
  (target as Element).closest("details")?.setAttribute("open", "");
}

function SignInForm(): JSX.Element {
  const [given, setGiven] = useState("");
  return (
    <form class="plate stack gate" onSubmit={submitBy(() => signIn(given))}>
      <label class="labelled">
        {t("lab.token")}
        <input
          class="entry"
          type="password"
          required
          autofocus
          onInput={(event) => setGiven(event.currentTarget.value)}
        />
      </label>
      <p class="muted">{t("lab.tokenNote")}</p>
      <button class="button primary">{t("lab.enter")}</button>
    </form>
  );
}

function Workspace({ known }: { readonly known: readonly JobView[] }): JSX.Element {
  const { modes, difficulties } = draft.value;
  const [mode = DEFAULT_MODE] = modes;
  const difficulty = difficulties.find((each) => each === "normal") ?? difficulties[0] ?? "normal";
  const { value: serverValues } = useFetched(
    useCallback(async () => flattenRules(await fetchRules(serverUrl(), mode, difficulty)), [mode, difficulty]),
  );
  const shown = known.find(({ id, hasReport }) => id === chosenId.value && hasReport);
  return (
    <>
      <form class="bench" onSubmit={submitBy(() => startJob(jobRequest()))} onInvalidCapture={unfoldInvalid}>
        <RuleEditor serverValues={serverValues} difficulty={difficulty} />
        <div class="stack">
          <ExperimentForm />
          <Changes serverValues={serverValues} />
        </div>
      </form>
      {known.length > 0 && <JobList jobs={known} />}
      {shown && <Report key={shown.id} job={shown} />}
      <Players />
    </>
  );
}

export function Lab(): JSX.Element {
  const current = apiError.value;
  return (
    <main class="stack lab" aria-label={t("lab.title")}>
      <header class="row">
        <a href={`${serverUrl()}/`}>
          <Logo beat={0} />
        </a>
        <h1>{t("lab.title")}</h1>
        <ButtonGroup
          label={t("lab.language")}
          options={LANGUAGES}
          nameOf={(code) => <LanguageName language={code} />}
          value={language.value}
          onChange={(chosen) => changeSettings({ language: chosen })}
        />
      </header>
      <UpdateNotice />
      {jobs.value ? <Workspace known={jobs.value} /> : <SignInForm />}
      <p class="fault" role="alert">
        {current && [t(`lab.error.${current.kind}`), current.kind === "refused" && ` ${current.message}`]}
      </p>
    </main>
  );
}
