const WATCH_MS = 200;

/**
 * npm passes a signal on only to the shell that runs its script. Debian's shell then ends without passing it further,
 * which would leave a server holding its port. So the loss of that shell counts as SIGTERM.
 */
export function endWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, WATCH_MS).unref();
}
