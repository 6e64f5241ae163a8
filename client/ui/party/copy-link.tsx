import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { codeFor, type PartyView } from "../../../shared/protocol/party.ts";
import { serverUrl } from "../../address.ts";
import { linkTo } from "../../app/routes.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";

const CONFIRM_MS = 2000;

export const roomLink = (party: PartyView, page: "play" | "watch"): string =>
  linkTo({ page, code: codeFor(party, page) }, party.publicUrl ?? serverUrl());

export function CopyLink({ party, page }: { readonly party: PartyView; readonly page: "play" | "watch" }): JSX.Element {
  return (
    <CopyButton link={roomLink(party, page)} label={page === "play" ? t("party.copyInvite") : t("party.copyWatch")} />
  );
}

interface CopyButtonProps {
  readonly link: string;
  readonly label: string;
  readonly iconOnly?: boolean;
}

/** A page served over plain HTTP has no clipboard, so there the link is shown selected. */
export function CopyButton({ link, label, iconOnly }: CopyButtonProps): JSX.Element {
  const [state, setState] = useState<"idle" | "copied" | "refused">("idle");
  useEffect(() => {
    const timer = state === "copied" ? setTimeout(() => setState("idle"), CONFIRM_MS) : undefined;
    return () => clearTimeout(timer);
  }, [state]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setState("copied");
    } catch {
      setState("refused");
    }
  };
  if (state === "refused") {
    return <input class="entry" readOnly value={link} aria-label={t("party.copyByHand")} ref={selectAll} />;
  }
  return (
    <Button onClick={() => void copy()}>
      <Icon name={state === "copied" ? "check" : "link"} />
      <span class={iconOnly ? "unseen" : undefined} aria-live="polite">
        {state === "copied" ? t("party.copied") : label}
      </span>
    </Button>
  );
}

function selectAll(input: HTMLInputElement | null): void {
  queueMicrotask(() => {
    input?.focus();
    input?.select();
  });
}
