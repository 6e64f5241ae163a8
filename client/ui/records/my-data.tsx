import "./my-data.css";
import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { serverUrl } from "../../address.ts";
import { guestToken } from "../../app/guest.ts";
import { closeMenu } from "../../app/navigation.ts";
import { recoveryLink, spacedKey } from "../../app/recovery-key.ts";
import { lookUpKey, prepareKey, recover, recovery } from "../../app/recovery.ts";
import { text } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Page } from "../base/menu.tsx";
import { QrCode } from "../base/qr-code.tsx";
import { CopyButton } from "../party/copy-link.tsx";
import { WithdrawButton } from "./withdraw-button.tsx";

/** A step's buttons go with it, so the focus moves to the next step's first one. */
function useFocusAt(step: string | undefined): RefObject<HTMLElement | null> {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) card.current?.querySelector<HTMLElement>("input, button")?.focus();
  }, [step]);
  return card;
}

/** The key is hidden until it is asked for, since someone may be streaming their screen. */
function OwnKey(): JSX.Element {
  const words = text.value.myData;
  const [state, setState] = useState<"hidden" | "shown" | "unreachable">("hidden");
  const reveal = (): void => {
    prepareKey().then(
      () => setState("shown"),
      () => setState("unreachable"),
    );
  };
  const link = recoveryLink(guestToken.value, serverUrl());
  const card = useFocusAt(state);
  return (
    <section ref={card} class="card own-key">
      <h2>{words.ownKey}</h2>
      {state === "shown" ? (
        <>
          <div class="row">
            <QrCode link={link} label={words.qr} />
            <code>{spacedKey(guestToken.value)}</code>
          </div>
          <p>{words.keepSecret}</p>
          <CopyButton link={link} label={words.copyLink} />
        </>
      ) : (
        <>
          <p>{words.ownKeyNote}</p>
          {state === "unreachable" && <p role="alert">{words.steps.unreachable}</p>}
          <Button kind="primary" first onClick={reveal}>
            {words.show}
          </Button>
        </>
      )}
    </section>
  );
}

function KeyForm(): JSX.Element {
  const words = text.value.myData;
  const [typed, setTyped] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    void lookUpKey(typed);
  };
  return (
    <form class="row" onSubmit={submit}>
      <input
        class="entry"
        type="text"
        maxLength={300}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-label={words.keyOrLink}
        placeholder={words.keyOrLink}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button" disabled={!typed.trim()}>
        {words.lookUp}
      </button>
    </form>
  );
}

function OtherKey(): JSX.Element {
  const { myData: words, notices } = text.value;
  const now = recovery.value;
  const forget = (): void => void (recovery.value = undefined);
  useEffect(() => forget, []);
  const card = useFocusAt(now?.step);
  return (
    <section ref={card} class="card">
      <h2>{words.otherKey}</h2>
      <p role="status">
        {now?.step === "found" ? (
          <>
            <strong>
              <bdi>{now.name}</bdi> {words.runs(now.runs)}
            </strong>{" "}
            {words.onlyYourOwn}
          </>
        ) : now ? (
          words.steps[now.step]
        ) : (
          words.otherKeyNote
        )}
      </p>
      {now?.step === "found" ? (
        <div class="row">
          <Button onClick={forget}>{notices.cancel}</Button>
          <Button kind="primary" onClick={() => void recover(now.key)}>
            {words.restore}
          </Button>
        </div>
      ) : (
        <KeyForm />
      )}
    </section>
  );
}

/** Carries a player's history to another browser, and takes it off the public lists. */
export function MyData(): JSX.Element {
  const words = text.value.myData;
  return (
    <Page class="my-data" title={words.title} onBack={closeMenu}>
      <OwnKey />
      <OtherKey />
      <section class="card">
        <h2>{words.lists}</h2>
        <p>{words.listsNote}</p>
        <div class="row">
          <WithdrawButton withdrawal={{ what: "name" }} label={words.withdrawName} />
          <WithdrawButton withdrawal={{ what: "run" }} label={words.withdrawAll} />
        </div>
      </section>
    </Page>
  );
}
