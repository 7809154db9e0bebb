// The site's own words, in English and Korean side by side. `{}` stands for a value.
// Reports and the player have theirs in Rust.
import { EDITING } from "./editing.js";
import { GUIDE } from "./guide.js";
import { ONE_BOARD } from "./one-board.js";
import { OUTCOME } from "./outcome.js";
import { PROGRESS } from "./progress.js";
import { SITE } from "./site.js";
import { SOLVING } from "./solving.js";

export const WORDS = { ...EDITING, ...GUIDE, ...ONE_BOARD, ...OUTCOME, ...PROGRESS, ...SITE, ...SOLVING };
