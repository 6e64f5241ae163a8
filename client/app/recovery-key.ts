import { GUEST_TOKEN } from "../../shared/protocol/runs.ts";

/** The key follows a `#`, so that no server or proxy sees it in an address. */
export const recoveryLink = (key: string, serverUrl: string): string => `${serverUrl}/#key=${key}`;

/** Writes the key in groups of five characters, for copying by hand. */
export const spacedKey = (key: string): string => key.replace(/.{5}(?=.)/g, "$& ");

/** The key in whatever was typed or pasted, which may be a whole link. */
export function keyFrom(typed: string): string | undefined {
  const text = typed.normalize("NFKC");
  const [, linked] = /#key=([\w-]+)/.exec(text) ?? [];
  const bare = linked ?? text.replace(/\s/g, "");
  // A browser's own keys are hexadecimal, so case and dashes cannot be part of them.
  const key = /^(?:[\da-f]-?){40}$/i.test(bare) ? bare.replaceAll("-", "").toLowerCase() : bare;
  return GUEST_TOKEN.test(key) ? key : undefined;
}
