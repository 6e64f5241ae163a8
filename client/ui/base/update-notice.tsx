import type { JSX } from "preact";
import { newerBuild } from "../../app/updates.ts";
import { t } from "../../text/text.ts";
import { Button } from "./button.tsx";

export function UpdateNotice(): JSX.Element | undefined {
  if (!newerBuild.value) return undefined;
  return (
    <p class="update-notice" role="alert">
      {t("notices.updated")}
      <Button kind="primary" onClick={() => location.reload()}>
        {t("notices.reload")}
      </Button>
    </p>
  );
}
