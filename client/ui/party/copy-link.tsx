import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PartyView } from "../../../shared/protocol/party.ts";
import { linkTo } from "../../app/routes.ts";
import { text } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";

const CONFIRM_MS = 2000;

export const roomLink = (party: PartyView, page: "play" | "watch"): string =>
  linkTo({ page, code: party.code }, party.publicUrl ?? location.origin);

/** Copies a link to the room. A page served over plain HTTP has no clipboard, so there the link is shown selected. */
export function CopyLink({ party, page }: { readonly party: PartyView; readonly page: "play" | "watch" }): JSX.Element {
  const words = text.value.party;
  const link = roomLink(party, page);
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
  const label = page === "play" ? words.copyInvite : words.copyWatch;
  if (state === "refused") {
    return <input class="entry" readOnly value={link} aria-label={words.copyByHand} ref={selectAll} />;
  }
  return (
    <Button onClick={() => void copy()}>
      <Icon name={state === "copied" ? "check" : "link"} />
      <span aria-live="polite">{state === "copied" ? words.copied : label}</span>
    </Button>
  );
}

function selectAll(input: HTMLInputElement | null): void {
  queueMicrotask(() => {
    input?.focus();
    input?.select();
  });
}
