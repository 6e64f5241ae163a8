import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../text/text.ts";

/** A second press sooner than this is the rest of a double click, and confirms nothing. */
const DOUBLE_CLICK_MS = 500;

interface ConfirmButtonProps {
  readonly label: string;
  readonly act: () => Promise<unknown>;
}

/** A button for a request that cannot be undone. It takes two presses, and then shows how the request went. */
export function ConfirmButton({ label, act }: ConfirmButtonProps): JSX.Element {
  const [state, setState] = useState<"asking" | "sending" | "done" | "failed">();
  const askedMs = useRef(0);
  const press = ({ timeStamp }: MouseEvent): void => {
    if (state === "sending") return;
    if (state !== "asking") {
      askedMs.current = timeStamp;
      setState("asking");
    } else if (timeStamp - askedMs.current > DOUBLE_CLICK_MS) {
      setState("sending");
      act().then(
        () => setState("done"),
        () => setState("failed"),
      );
    }
  };
  const cancel = (): void => setState((now) => (now === "asking" ? undefined : now));
  return (
    <button
      type="button"
      class={`button withdraw ${state === "asking" ? "primary" : "plain"}`}
      onClick={press}
      onBlur={cancel}
    >
      <span aria-live="polite">{state ? t(`menus.confirm.${state}`) : label}</span>
    </button>
  );
}
