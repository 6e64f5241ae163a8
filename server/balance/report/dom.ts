import { parseHTML } from "linkedom";

export const { document } = parseHTML("<!doctype html><html></html>");

export type Child = Node | string | undefined | false;

/** A string is always a text node or an attribute's value, so nothing that a user wrote can become markup. */
export function element(tag: string, attributes: Record<string, string>, ...children: readonly Child[]): HTMLElement {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter((child) => child !== undefined && child !== false));
  return node;
}

export function table(headings: readonly string[], rows: readonly (readonly Child[])[], kind: string): HTMLElement {
  const head = element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading)));
  const body = rows.map((cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell))));
  const grid = element("table", { class: kind }, element("thead", {}, head), element("tbody", {}, ...body));
  return element("div", { class: "scroll", tabindex: "0" }, grid);
}

export const code = (text: string): HTMLElement => element("code", {}, text);

export const swatch = (colour: string, label: string): HTMLElement =>
  element("span", { class: "swatch", style: `--colour: ${colour}` }, label);
