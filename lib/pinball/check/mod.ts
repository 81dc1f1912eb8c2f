// All that `check` needs of pinball.

import type { CheckData } from "../../core/check_data.ts";
import type { Board } from "../rules.ts";
import { catalogue, stepsOptions } from "./catalogue.ts";
import { fixedInputs, fullSizeInputs, randomInput, simpler } from "./inputs.ts";

export const CHECK_DATA: CheckData<Board[]> = {
  fixedInputs,
  randomInput,
  fullSizeInputs,
  simpler,
  catalogue,
  stepsOptions,
};
