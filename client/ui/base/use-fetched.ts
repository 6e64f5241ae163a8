import { useEffect, useState } from "preact/hooks";

const REFRESH_MS = 3000;

export interface Fetched<Value> {
  /** The latest response to the current request function, never to an earlier one. */
  readonly value?: Value;
  readonly failed?: boolean;
}

/** Calls `request` whenever it changes, and again after a failure. A `live` value is refreshed after a success too. */
export function useFetched<Value>(request: () => Promise<Value>, live = false): Fetched<Value> {
  const [fetched, setFetched] = useState<Fetched<Value> & { readonly requested?: typeof request }>({});
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const settle = (answer: Fetched<Value>): void => {
      if (!wanted) return;
      setFetched({ ...answer, requested: request });
      if (live || answer.failed) timer = setTimeout(load, REFRESH_MS);
    };
    const load = (): void => {
      request().then(
        (value) => settle({ value }),
        () => settle({ failed: true }),
      );
    };
    load();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [request, live]);
  return fetched.requested === request ? fetched : {};
}
