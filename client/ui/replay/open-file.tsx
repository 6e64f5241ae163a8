import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { RECORDING_EXTENSION } from "../../../shared/replay/container.ts";
import { openReplayFile } from "../../app/replay.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";

interface OpenFileProps {
  readonly kind?: "primary" | "plain" | "quiet";
  readonly iconOnly?: boolean;
}

export function OpenFile({ kind, iconOnly }: OpenFileProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const open = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) openReplayFile(file);
    // Clearing the input lets the same file be chosen again.
    input.value = "";
  };
  return (
    <>
      <Button kind={kind} onClick={() => picker.current?.click()}>
        <Icon name="folder" />
        <span class={iconOnly ? "unseen" : undefined}>{t("records.openFile")}</span>
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        accept={RECORDING_EXTENSION}
        onChange={(event) => open(event.currentTarget)}
      />
    </>
  );
}
