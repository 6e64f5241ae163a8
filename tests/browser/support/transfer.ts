import type { Page, Request } from "playwright-core";

/** The most that may be fetched from a cold start until the hero can move. */
export const FIRST_VISIT_KB = 600;

export interface Transfer {
  /** Call this before the page loads. */
  readonly attach: (page: Page) => Promise<unknown>;
  urls(): string[];
  /** Headers and bodies, as they came over the wire. */
  kB(): Promise<number>;
}

export function watchTransfer(): Transfer {
  const requests: Request[] = [];
  return {
    attach: (page) => Promise.resolve(page.on("request", (request) => requests.push(request))),
    urls: () => requests.map((request) => request.url()),
    async kB() {
      const sizes = await Promise.all(requests.map((request) => request.sizes()));
      return sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0) / 1000;
    },
  };
}
