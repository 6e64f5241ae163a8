import { useEffect, useState } from "preact/hooks";

const REFRESH_MS = 3000;

export interface Fetched<Value> {
  /** The latest answer to this very question. */
  readonly value?: Value;
  readonly failed?: boolean;
}

/** Asks the server whenever `ask` changes, and again after a failure. A `live` value is refreshed after success too. */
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
