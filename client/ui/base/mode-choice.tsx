import type { JSX } from "preact";
import { OFFERED_MODES } from "../../../content/catalog.ts";
import type { Mode } from "../../../shared/protocol/names.ts";
import { modeName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { ButtonGroup } from "./fields.tsx";

export function ModeChoice(props: { readonly value: Mode; readonly onChange: (mode: Mode) => void }): JSX.Element {
  return <ButtonGroup label={t("menus.mode")} options={OFFERED_MODES} nameOf={modeName} {...props} />;
}
