/** The signals that ask us to stop, with their exit codes. SIGHUP is a closed terminal. */
export function stopSignals(os: string): [Deno.Signal, number][] {
  return [
    ["SIGINT", 130],
    ["SIGHUP", 129],
    os === "windows" ? ["SIGBREAK", 130] : ["SIGTERM", 143],
  ];
}

/**
 * Makes Ctrl-C and its kin an orderly exit, so that "unload" listeners get to
 * stop child processes and remove temporary files.
 */
export function exitOnSignals(): void {
  for (const [signal, code] of stopSignals(Deno.build.os)) {
    Deno.addSignalListener(signal, () => Deno.exit(code));
  }
}
