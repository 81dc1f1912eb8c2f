// How dust and the purifier look, in every dust figure alike.

import * as display from "../../display/mod.ts";
import type { Colours, GridStyle } from "../../display/mod.ts";
import { PURIFIER } from "../rules.ts";
import { say } from "./words.ts";

// deno-fmt-ignore
const BROWNS = ["#fffdf8", "#f3e7cf", "#e6d0a5", "#d6b578", "#bf9550", "#8a6128", "#5c3d12"];
export const TEAL = "#0b6b6b";

/** Browns for dust, and a colour of its own for the purifier. */
function colours(values: number[]): Colours<number> {
  const amounts = values.filter((dust) => dust !== PURIFIER);
  const purifier = { value: PURIFIER, colour: TEAL, label: say().purifier };
  return display.withSpecial(
    display.bands(say().dust, amounts, BROWNS, 30),
    purifier,
  );
}

export const ROOM: GridStyle = { colours };

/** For a room whose numbers are places in a list. Other cells hold 0. */
export const PLACES: GridStyle = {
  colours() {
    const { fill, ink, key } = colours([1]);
    return {
      fill: (place) => fill(Math.min(place, 1)),
      ink: (place) => ink(Math.min(place, 1)),
      key: key.slice(-1),
    };
  },
  lines: (place) => place === 0 ? [] : [`${place}`],
  marks: (cellPx) => ({
    wrong: display.redMark(display.say().differs, cellPx),
  }),
};
