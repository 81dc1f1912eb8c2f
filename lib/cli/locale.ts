import { InputError } from "../input/error.ts";
import { clip } from "../core/text.ts";
import { type Language, LANGUAGES } from "../core/language.ts";
import { say } from "./words.ts";

/** The language of the system. On Windows, LANG is only that of VS Code's menus. */
export function systemLanguage(
  os: string = Deno.build.os,
  variable: (name: string) => string | undefined = (name) => Deno.env.get(name),
): Language {
  const names = ["LC_ALL", "LC_MESSAGES"];
  if (os !== "windows") names.push("LANG");
  const locale = names.map(variable).find(Boolean) ?? navigator.language;
  return /^ko(?![a-z])/i.test(locale) ? "ko" : "en";
}

/** The value of `--lang`. It is needed before the help texts can be written. */
export function chosenLanguage(args: string[]): Language | undefined {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const words = own.flatMap((arg) => arg.split(/(?<=^--lang)=/));
  if (!words.includes("--lang")) return;
  const value = words[words.lastIndexOf("--lang") + 1] ?? "";
  const language = LANGUAGES.find((language) => language === value);
  if (!language) throw new InputError(say().badLanguage(clip(value)));
  return language;
}
