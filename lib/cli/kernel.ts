// What Jupyter starts as our kernel. Registered kernelspecs name this file, so
// its path and its arguments stay: a language, and the connection file.

import { relay } from "../notebook/relay.ts";
import { type Language, setLanguage } from "../core/language.ts";
import { exitOnSignals } from "./signals.ts";

const [language, file] = Deno.args;
setLanguage(language as Language);
exitOnSignals();
await relay(JSON.parse(await Deno.readTextFile(file)));
