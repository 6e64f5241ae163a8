import type { Button } from "../input/bindings.ts";

/** Words with buttons among them, each to be shown as the key of the device in use. `move` is every way to run. */
export type Prompt = readonly (string | { readonly button: Button | "move" })[];

export const prompt = (words: TemplateStringsArray, ...buttons: (Button | "move")[]): Prompt =>
  words.flatMap((word, index) => {
    const button = buttons[index];
    return button ? [word, { button }] : [word];
  });
