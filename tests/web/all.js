// Runs the tests in Chromium in one process, so that they share one browser.

import "./compat.js";
import "./display.js";
import "./exchange.js";
import "./files.js";
import "./mistakes.js";
import "./openings.js";
import "./play.js";
import "./report.js";
import "./review.js";
import "./settings.js";
import "./thinking.js";
import "./tree.js";
