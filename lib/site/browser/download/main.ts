// Joins a reader's cells and an ending, which reads the input and prints the
// answer, into a program that runs by itself. cells/download.ts loads this
// script when its button is first pressed.

import { joinPython } from "./python.ts";
import { joinTypeScript } from "./typescript.ts";

export type Joined = {
  text: string;
  /** Whether prints were taken out. */
  hadPrints: boolean;
  /** The names left in it that print, or that will not work outside the lesson. */
  strays: string[];
};

const joiners = { typescript: joinTypeScript, python: joinPython };

export type Joiners = typeof joiners;

Object.assign(globalThis, { gridbook_download: joiners });
