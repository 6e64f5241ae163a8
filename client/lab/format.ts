import { language } from "../text/text.ts";

export const formatNumber = (value: number): string => value.toLocaleString(language.value);
