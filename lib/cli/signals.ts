/**
 * Makes Ctrl-C and its kin an orderly exit, so that "unload" listeners get to
 * stop child processes and remove temporary files.
 */
export function exitOnSignals(): void {
  const codes: Partial<Record<Deno.Signal, number>> =
    Deno.build.os === "windows"
      ? { SIGINT: 130, SIGBREAK: 130 }
      : { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };
  for (const [signal, code] of Object.entries(codes)) {
    Deno.addSignalListener(signal as Deno.Signal, () => Deno.exit(code));
  }
}
