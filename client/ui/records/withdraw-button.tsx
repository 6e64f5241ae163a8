import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Withdrawal } from "../../../shared/protocol/runs.ts";
import { serverUrl } from "../../address.ts";
import { guestToken } from "../../app/guest.ts";
import { withdraw } from "../../net/api.ts";
import { t } from "../../text/text.ts";

/** A second press sooner than this is the rest of a double click, and confirms nothing. */
const DOUBLE_CLICK_MS = 500;

interface WithdrawButtonProps {
  readonly withdrawal: Withdrawal;
  readonly label: string;
  readonly onDone?: (() => void) | undefined;
}

/** It takes two presses, because a withdrawal cannot be undone. */
export function WithdrawButton({ withdrawal, label, onDone }: WithdrawButtonProps): JSX.Element {
  const [state, setState] = useState<"asking" | "sending" | "done" | "failed">();
  const askedMs = useRef(0);
  const press = ({ timeStamp }: MouseEvent): void => {
    if (state === "sending") return;
    if (state !== "asking") {
      askedMs.current = timeStamp;
      setState("asking");
    } else if (timeStamp - askedMs.current > DOUBLE_CLICK_MS) {
      setState("sending");
      withdraw(serverUrl(), guestToken.peek(), withdrawal).then(
        () => {
          setState("done");
          onDone?.();
        },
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
      <span aria-live="polite">{state ? t(`myData.withdrawal.${state}`) : label}</span>
    </button>
  );
}
