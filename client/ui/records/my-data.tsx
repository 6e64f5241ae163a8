import "./my-data.css";
import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { serverUrl } from "../../address.ts";
import { exportData } from "../../app/export-data.ts";
import { guestToken } from "../../app/guest.ts";
import { closeMenu } from "../../app/navigation.ts";
import { eraseProgress } from "../../app/progress.ts";
import { recoveryLink, spacedKey } from "../../app/recovery-key.ts";
import { lookUpKey, prepareKey, recover, recovery } from "../../app/recovery.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { ConfirmButton } from "../base/confirm-button.tsx";
import { Page } from "../base/menu.tsx";
import { QrCode } from "../base/qr-code.tsx";
import { CopyButton } from "../party/copy-link.tsx";
import { WithdrawButton } from "./withdraw-button.tsx";

/** A step's buttons are removed when it ends, so this moves the focus to the next step's first control. */
function useFocusAt(step: string | undefined): RefObject<HTMLElement | null> {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) card.current?.querySelector<HTMLElement>("input, button")?.focus();
  }, [step]);
  return card;
}

/** The key is hidden until it is asked for, since someone may be streaming their screen. */
function OwnKey(): JSX.Element {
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
      <h2>{t("myData.ownKey")}</h2>
      {state === "shown" ? (
        <>
          <div class="row">
            <QrCode link={link} label={t("myData.qr")} />
            <code>{spacedKey(guestToken.value)}</code>
          </div>
          <p>{t("myData.keepSecret")}</p>
          <CopyButton link={link} label={t("myData.copyLink")} />
        </>
      ) : (
        <>
          <p>{t("myData.ownKeyNote")}</p>
          {state === "unreachable" && <p role="alert">{t("myData.steps.unreachable")}</p>}
          <Button kind="primary" first onClick={reveal}>
            {t("myData.show")}
          </Button>
        </>
      )}
    </section>
  );
}

function KeyForm(): JSX.Element {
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
        aria-label={t("myData.keyOrLink")}
        placeholder={t("myData.keyOrLink")}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button" disabled={!typed.trim()}>
        {t("myData.lookUp")}
      </button>
    </form>
  );
}

function OtherKey(): JSX.Element {
  const now = recovery.value;
  const forget = (): void => void (recovery.value = undefined);
  useEffect(() => forget, []);
  const card = useFocusAt(now?.step);
  return (
    <section ref={card} class="card">
      <h2>{t("myData.otherKey")}</h2>
      <p role="status">
        {now?.step === "found" ? (
          <>
            <strong>
              <bdi>{now.name}</bdi> {t("myData.runs", { count: now.runs })}
            </strong>{" "}
            {t("myData.onlyYourOwn")}
          </>
        ) : now ? (
          t(`myData.steps.${now.step}`)
        ) : (
          t("myData.otherKeyNote")
        )}
      </p>
      {now?.step === "found" ? (
        <div class="row">
          <Button onClick={forget}>{t("notices.cancel")}</Button>
          <Button kind="primary" onClick={() => void recover(now.key)}>
            {t("myData.restore")}
          </Button>
        </div>
      ) : (
        <KeyForm />
      )}
    </section>
  );
}

function StoredData(): JSX.Element {
  const [hasFailed, setFailed] = useState(false);
  const download = (): void => {
    setFailed(false);
    exportData().catch(() => setFailed(true));
  };
  return (
    <section class="card stored-data">
      <h2>{t("myData.stored")}</h2>
      <p role="status">{hasFailed ? t("myData.steps.unreachable") : t("myData.storedNote")}</p>
      <div class="row">
        <Button onClick={download}>{t("myData.download")}</Button>
        <ConfirmButton label={t("myData.eraseProgress")} act={eraseProgress} />
      </div>
    </section>
  );
}

/** Carries a player's history to another browser, exports it, and takes it off the public lists. */
export function MyData(): JSX.Element {
  return (
    <Page class="my-data" title={t("myData.title")} onBack={closeMenu}>
      <OwnKey />
      <OtherKey />
      <StoredData />
      <section class="card">
        <h2>{t("myData.lists")}</h2>
        <p>{t("myData.listsNote")}</p>
        <div class="row">
          <WithdrawButton withdrawal={{ what: "name" }} label={t("myData.withdrawName")} />
          <WithdrawButton withdrawal={{ what: "run" }} label={t("myData.withdrawAll")} />
        </div>
      </section>
    </Page>
  );
}
