import type { JSX } from "preact";
import { isOutdated } from "../../app/updates.ts";
import { text } from "../../text/text.ts";
import { Button } from "./button.tsx";

export function UpdateNotice(): JSX.Element | undefined {
  const words = text.value.notices;
  if (!isOutdated.value) return undefined;
  return (
    <p class="update-notice" role="alert">
      {words.updated}
      <Button kind="primary" onClick={() => location.reload()}>
        {words.reload}
      </Button>
    </p>
  );
}
