// Draws the report.html of a tuning run.

import { byId, data, draw, fillTable, keepDrawn, nameCell, showWarnings, signed } from "../report/dom.js";

/**
 * `path` has a value every `stride` iterations, and then the present one.
 * @typedef {{name: string, start: number, min: number, max: number, step: number, tuned: number,
 *     path: number[]}} Parameter
 * @type {{engine: string, finished: number, iterations: number, stride: number, warnings: string[],
 *     parameters: Parameter[]}}
 */
const { engine, finished, iterations, stride, warnings, parameters } = data;

/** @param {number} value */
function brief(value) {
  return String(Number(value.toPrecision(4)));
}

/**
 * The scale is at least a step either way, so that noise does not look like a trend.
 * @param {Element} plot
 * @param {Parameter} parameter
 * @param {number} width
 */
function drawPath(plot, { start, min, max, step, path }, width) {
  const [left, right, top, bottom] = [48, width - 4, 10, 128];
  const least = Math.min(Math.max(min, start - step), ...path);
  const most = Math.max(Math.min(max, start + step), ...path);
  const height = (/** @type {number} */ value) => top + ((bottom - top) * (most - value)) / (most - least);
  for (const value of [least, most, start]) {
    const y = height(value);
    draw(plot, "line", { class: value === start ? "axis" : "grid", x1: left, x2: right, y1: y, y2: y });
    if (value === start || Math.abs(y - height(start)) > 12) {
      draw(plot, "text", { x: left - 6, y: y + 4, "text-anchor": "end" }, brief(value));
    }
  }
  const points = path.map((value, i) => [
    left + ((right - left) * Math.min(i * stride, finished)) / iterations,
    height(value),
  ]);
  draw(plot, "polyline", { class: "trace", points: points.join(" ") });
  draw(plot, "text", { x: left, y: bottom + 16 }, "0");
  draw(plot, "text", { x: right, y: bottom + 16, "text-anchor": "end" }, String(iterations));
}

/** @param {Parameter} parameter */
function showPlot(parameter) {
  const { name, start, tuned } = parameter;
  const figure = byId("plots").appendChild(document.createElement("figure"));
  figure.appendChild(document.createElement("figcaption")).textContent = `${name}: ${start}\u00a0→\u00a0${tuned}`;
  const plot = draw(figure, "svg", { class: "plot", role: "img", "aria-label": `The path of ${name}` });
  keepDrawn(plot, (width) => drawPath(plot, parameter, width));
}

function showValues() {
  const rows = parameters.map(({ name, start, min, max, step, tuned, path }) => [
    nameCell(name),
    String(start),
    String(tuned),
    signed((path[path.length - 1] - start) / step, 2),
    ...[step, min, max].map((value) => ({ content: String(value), style: "extra" })),
  ]);
  const limits = ["Step", "Min", "Max"].map((content) => ({ content, style: "extra" }));
  fillTable("values", [nameCell("Key"), "Start", "Tuned", "Steps moved", ...limits], rows);
}

document.title = byId("title").textContent = `Tuning of ${engine}`;
byId("subtitle").textContent = `${finished}${finished < iterations ? ` of ${iterations}` : ""} iterations of SPSA`;
showWarnings(warnings);
showValues();
parameters.forEach(showPlot);
