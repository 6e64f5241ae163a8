import type { JSX } from "preact";
import { MODES, type Mode } from "../../../shared/protocol/names.ts";
import { text } from "../../text/text.ts";
import { Choice } from "./fields.tsx";

export function ModeChoice(props: { readonly value: Mode; readonly onChange: (mode: Mode) => void }): JSX.Element {
  const { menus, names } = text.value;
  return <Choice label={menus.mode} options={MODES} names={names.mode} {...props} />;
}
