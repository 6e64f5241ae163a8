/** Returns a function that runs the jobs given to it one at a time, in order, once `ready` has resolved. */
export function serialQueue(ready: Promise<unknown> = Promise.resolve()) {
  let last = ready;
  return <Result>(job: () => Promise<Result>): Promise<Result> => {
    const result = last.then(job);
    last = result.catch(() => undefined);
    return result;
  };
}
