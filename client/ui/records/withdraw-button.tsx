import type { JSX } from "preact";
import type { Withdrawal } from "../../../shared/protocol/runs.ts";
import { serverUrl } from "../../address.ts";
import { guestToken } from "../../app/guest.ts";
import { withdraw } from "../../net/api.ts";
import { ConfirmButton } from "../base/confirm-button.tsx";

interface WithdrawButtonProps {
  readonly withdrawal: Withdrawal;
  readonly label: string;
  readonly onDone?: (() => void) | undefined;
}

export const WithdrawButton = ({ withdrawal, label, onDone }: WithdrawButtonProps): JSX.Element => (
  <ConfirmButton label={label} act={() => withdraw(serverUrl(), guestToken.peek(), withdrawal).then(onDone)} />
);
