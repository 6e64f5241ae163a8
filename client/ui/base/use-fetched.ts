import { useEffect, useState } from "preact/hooks";

const REFRESH_MS = 3000;

export interface Fetched<Value> {
  /** The latest answer to this very question. */
  readonly value?: Value;
  readonly failed?: boolean;
}

/** Asks the server whenever `ask` changes, and again after a failure. A `live` value is refreshed after success too. */
export function useFetched<Value>(ask: () => Promise<Value>, live = false): Fetched<Value> {
  const [fetched, setFetched] = useState<Fetched<Value> & { readonly asked?: typeof ask }>({});
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const settle = (answer: Fetched<Value>): void => {
      if (!wanted) return;
      setFetched({ ...answer, asked: ask });
      if (live || answer.failed) timer = setTimeout(load, REFRESH_MS);
    };
    const load = (): void => {
      ask().then(
        (value) => settle({ value }),
        () => settle({ failed: true }),
      );
    };
    load();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [ask, live]);
  return fetched.asked === ask ? fetched : {};
}
