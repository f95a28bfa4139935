// Runs the browser tests in one process, so that they share one browser.

import "./display.js";
import "./exchange.js";
import "./play.js";
import "./report.js";
import "./review.js";
import "./thinking.js";
