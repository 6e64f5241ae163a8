import { useEffect, useState } from "preact/hooks";

const REFRESH_MS = 3000;

interface Fetched<Value> {
  /** The latest answer, kept while the next is on its way. */
  readonly value?: Value;
  readonly failed?: boolean;
}

/** Asks the server whenever `ask` changes, and again after a failure. A `live` value is refreshed after success too. */
export function useFetched<Value>(ask: () => Promise<Value>, live = false): Fetched<Value> {
  const [fetched, setFetched] = useState<Fetched<Value>>({});
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const settle = (answer: Fetched<Value>): void => {
      if (!wanted) return;
      setFetched(answer);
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
  return fetched;
}
