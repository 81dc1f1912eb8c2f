// All that `check` needs of dust.

import type { CheckData } from "../../core/check_data.ts";
import type { Puzzle } from "../rules.ts";
import { catalogue } from "./catalogue.ts";
import { fixedInputs, fullSizeInputs, randomInput, simpler } from "./inputs.ts";
import { watching } from "./watching.ts";

export const CHECK_DATA: CheckData<Puzzle> = {
  fixedInputs,
  randomInput,
  fullSizeInputs,
  simpler,
  catalogue,
  watching,
};
