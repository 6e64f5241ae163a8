import { createInstance, type Resource } from "i18next";
import type { Placeholders } from "../../generated/locales/placeholders.ts";
import type { Language } from "./languages.ts";

export type MessageKey = keyof Placeholders;

/** `count` chooses a plural form, and `context` a variant such as `gold_expedition`. */
interface Selectors {
  readonly count?: number | undefined;
  readonly context?: string | undefined;
}

export type MessageValues = Selectors & Readonly<Record<string, unknown>>;

/** A message's placeholders must all be given. */
type ValuesFor<Key extends MessageKey> = [Placeholders[Key]] extends [never]
  ? [values?: MessageValues]
  : [values: MessageValues & Readonly<Record<Placeholders[Key], string | number | object>>];

export type Translate = <Key extends MessageKey>(key: Key, ...values: ValuesFor<Key>) => string;

export interface Translator {
  readonly language: Language;
  readonly t: Translate;
  /** For a key that is built from content's ids at run time. Undefined if no catalogue has it. */
  readonly find: (key: string, values?: MessageValues) => string | undefined;
  /** The ids that follow this prefix in the catalogues' keys, such as those of a level's mechanisms. */
  readonly idsUnder: (prefix: string) => string[];
  /** Fills the placeholders of a message that is in no catalogue, such as one from a user's level file. */
  readonly interpolate: (message: string, values: MessageValues) => string;
}

/** Formats that a placeholder can name besides i18next's own, as in `{{share, percent}}`. */
const FORMATS = {
  // Two decimals are kept, because a share as small as 1.5% is the whole effect of some abilities.
  percent: (share: number) => `${Number((share * 100).toFixed(2))}%`,
  seconds: (ms: number) => String(ms / 1000),
  signed: (value: number) => `${value > 0 ? "+" : ""}${value}`,
  spaced: (camelCase: string) => camelCase.replace(/(?<=[a-z])(?=[A-Z\d])/g, " "),
};

export function createTranslator(language: Language, resources: Resource): Translator {
  const i18n = createInstance();
  // Given its resources, i18next is ready as soon as this returns.
  void i18n.init({
    resources,
    lng: language,
    fallbackLng: "en",
    keySeparator: false,
    nsSeparator: false,
    // Every message is drawn as a text node or on a canvas, never as markup.
    interpolation: { escapeValue: false },
  });
  for (const [name, format] of Object.entries(FORMATS)) i18n.services.formatter?.add(name, format);

  // `replace` keeps a value's name from being taken for one of i18next's options, and `nest` keeps a value plain text.
  const translate = (key: string, values: MessageValues = {}): string =>
    i18n.t(key, { replace: values, count: values.count, context: values.context, nest: false, defaultValue: "" });
  // The HUD asks for its labels on every frame.
  const cache = new Map<string, string>();
  const find = (key: string, values?: MessageValues): string | undefined => {
    if (!values && !cache.has(key)) cache.set(key, translate(key));
    return (values ? translate(key, values) : cache.get(key)) || undefined;
  };

  return {
    language,
    t: (key, ...[values]) => find(key, values) ?? key,
    find,
    idsUnder(prefix) {
      const keys = Object.values(resources).flatMap(({ translation = {} }) => Object.keys(translation));
      const own = keys.filter((key) => key.startsWith(`${prefix}.`)).map((key) => key.slice(prefix.length + 1));
      return [...new Set(own.map((key) => key.replace(/\..*/, "")))];
    },
    interpolate: (message, values) => i18n.services.interpolator.interpolate(message, values, language, {}),
  };
}
