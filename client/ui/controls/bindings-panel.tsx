import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  BUTTONS,
  DEFAULT_BINDINGS,
  isBindable,
  mouseCode,
  rebind,
  schemeOf,
  SCHEMES,
  SLOTS,
  unbind,
  type Button as GameButton,
  type Scheme,
} from "../../input/bindings.ts";
import { captureButtons } from "../../input/capture.ts";
import { codeName } from "../../input/key-names.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import "./bindings-panel.css";

interface Slot {
  readonly scheme: Scheme;
  readonly button: GameButton;
  readonly index: number;
}

/** Every pad button can be bound, so a pad's player cancels by waiting this long. */
const GIVE_UP_MS = 8000;

/** Changes the stored bindings if it can, and returns what to tell the player. */
function assign({ scheme, button, index }: Slot, code: string): string | undefined {
  const { bindings } = settings.value;
  if (code === "Delete" || code === "Backspace") {
    const emptied = unbind(bindings, scheme, button, index);
    changeSettings({ bindings: emptied });
    return emptied === bindings ? t("controls.bindings.last", { button: t(`controls.button.${button}`) }) : undefined;
  }
  if (code === "Escape" || schemeOf(code) !== scheme) return undefined;
  if (!isBindable(code, scheme)) return t("controls.bindings.reserved");
  const change = rebind(bindings, button, index, code);
  if (change.result !== "needed") changeSettings({ bindings: change.bindings });
  return t(`controls.bindings.${change.result}`, {
    key: codeName(code),
    button: t(`controls.button.${change.result === "bound" ? button : change.other}`),
  });
}

interface SlotButtonProps {
  readonly slot: Slot;
  readonly isWaiting: boolean;
  readonly onOpen: () => void;
  readonly onCode: (code: string) => void;
}

function SlotButton({ slot, isWaiting, onOpen, onCode }: SlotButtonProps): JSX.Element {
  const code = settings.value.bindings[slot.scheme][slot.button][slot.index];
  const name = code === undefined ? undefined : codeName(code);
  const click = (event: MouseEvent): void => {
    if (!isWaiting) {
      if (event.button === 0) onOpen();
    } else if ("pointerType" in event && event.pointerType === "touch") onCode("Escape");
    // The second click of the double click that opened the slot must not be bound.
    else if (event.detail < 2) onCode(mouseCode(event.button));
  };
  return (
    <button
      type="button"
      class={`slot ${isWaiting ? "waiting" : ""}`}
      aria-label={t("controls.bindings.slot", {
        button: t(`controls.button.${slot.button}`),
        scheme: t(`controls.scheme.${slot.scheme}`),
        key: name ?? t("controls.bindings.empty"),
      })}
      onClick={click}
      onAuxClick={click}
      onContextMenu={(event) => event.preventDefault()}
      onBlur={() => isWaiting && onCode("Escape")}
    >
      {isWaiting ? t("controls.bindings.waiting") : name}
    </button>
  );
}

export function BindingsPanel(): JSX.Element {
  const [waiting, setWaiting] = useState<Slot>();
  const [message, setNews] = useState<string>();

  const finish = (code: string): void => {
    if (waiting) setNews(assign(waiting, code));
    setWaiting(undefined);
  };

  useLayoutEffect(() => {
    if (!waiting) return;
    const release = captureButtons(finish);
    const timer = window.setTimeout(finish, GIVE_UP_MS, "Escape");
    return () => {
      release();
      window.clearTimeout(timer);
    };
  }, [waiting]);

  const reset = (): void => {
    changeSettings({ bindings: DEFAULT_BINDINGS });
    setNews(t("controls.bindings.wasReset"));
  };

  return (
    <div class="stack">
      <table class="bindings">
        <thead>
          <tr>
            <th scope="col">{t("controls.bindings.action")}</th>
            {SCHEMES.map((scheme) => (
              <th key={scheme} scope="col" colSpan={SLOTS.length}>
                {t(`controls.scheme.${scheme}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {BUTTONS.map((button) => (
            <tr key={button}>
              <th scope="row">{t(`controls.button.${button}`)}</th>
              {SCHEMES.flatMap((scheme) =>
                SLOTS.map((index) => (
                  <td key={`${scheme}${index}`}>
                    <SlotButton
                      slot={{ scheme, button, index }}
                      isWaiting={waiting?.scheme === scheme && waiting.button === button && waiting.index === index}
                      onOpen={() => setWaiting({ scheme, button, index })}
                      onCode={finish}
                    />
                  </td>
                )),
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="bindings-foot">
        <p role="status" class={waiting || message ? "" : "muted"}>
          {waiting
            ? t(`controls.bindings.ask.${waiting.scheme}`, { button: t(`controls.button.${waiting.button}`) })
            : (message ?? t("controls.bindings.idle"))}
        </p>
        <Button onClick={reset}>{t("controls.bindings.reset")}</Button>
      </div>
    </div>
  );
}
