// The four rules as the Python solution has them: they change the water in place.

import solution from "../../../data/solutions/rain.py" with { type: "text" };
import type { Cell } from "../../core/grid.ts";
import type { PythonExercises } from "../../grade/exercises.ts";
import * as rules from "../rules.ts";
import type { Move, Water } from "../rules.ts";
import { say } from "./words.ts";

type Moving = { clouds: Cell[]; wind: Move; size: number };
type Wet = { water: Water; wet: Cell[] };

export const PYTHON: PythonExercises = {
  solution,
  functions: [{
    name: "move",
    rule: rules.move,
    about: () => say().stubs.move,
    constants: ["DIRECTIONS"],
    returns: "cells",
    call: ({ clouds, wind, size }: Moving) => ({
      args: [clouds, wind.direction, wind.distance, size],
      result: rules.move(clouds, wind, size),
    }),
  }, {
    name: "rainfall",
    rule: rules.rainfall,
    about: () => say().stubs.rainfall,
    changes: "water",
    mustNotChange: "wet",
    call: ({ water, clouds }: rules.State) => ({
      args: [water, clouds],
      changed: rules.rainfall(water, clouds),
    }),
  }, {
    name: "copy_water",
    rule: rules.copyWater,
    about: () => say().stubs.copyWater,
    changes: "water",
    mustNotChange: "wet",
    call: ({ water, wet }: Wet) => ({
      args: [water, wet, water.length],
      changed: rules.copyWater(water, wet),
    }),
  }, {
    name: "make_clouds",
    rule: rules.makeClouds,
    about: () => say().stubs.makeClouds,
    changes: "water",
    returns: "cells",
    call({ water, wet }: Wet) {
      const after = rules.makeClouds(water, wet);
      const args = [water, wet, water.length];
      return { args, result: after.clouds, changed: after.water };
    },
  }],
};
