/** The path under which the game is served, such as `/anchor`, or nothing. The server writes it into the page. */
export const pathPrefix = (): string =>
  document.querySelector<HTMLMetaElement>('meta[name="anchor-root"]')?.content.slice(0, -1) ?? "";

/** With no slash at its end. */
export const serverUrl = (): string => location.origin + pathPrefix();
