import type { Gallery } from "../display/gallery.ts";
import { gallery as pinball } from "../pinball/figures/gallery.ts";
import { gallery as rain } from "../rain/figures/gallery.ts";

/** Apart from list.ts, so that the commands do not load Plot. */
export const GALLERIES: Gallery[] = [rain, pinball];
