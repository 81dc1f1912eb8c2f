import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Chromium from $CHROMIUM or PATH, or else an installed Chrome. */
export async function launch() {
  // A static import fails without permissions, even in an ignored test.
  const { chromium } = await import("playwright-core");
  const executablePath = Deno.env.get("CHROMIUM") ??
    Deno.env.get("PATH")!.split(delimiter)
      .flatMap((folder) =>
        ["chromium", "chromium-browser"].map((name) => join(folder, name))
      )
      .find(existsSync);
  return await chromium.launch({
    ...executablePath ? { executablePath } : { channel: "chrome" },
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });
}
