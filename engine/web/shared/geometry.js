// The board's layout, in cells from its top left corner, as both renderers draw it.

/** @import { Scene } from "fivefold/types.js" */

/** Around the cells, for the labels. */
export const MARGIN = 0.55;
export const STAR_RADIUS = 0.095;
const LABEL_INSET = 0.37;

/** The width of a line, in the screen's own pixels: a whole number, so that all are alike. */
export const hairlinePixels = () => Math.max(1, Math.floor(devicePixelRatio * 0.75));

/** @param {number} index Of a column or a row. */
export const centreOf = (index) => MARGIN + index + 0.5;

/** @param {number} count Of columns or rows. */
export const extentOf = (count) => count + 2 * MARGIN;

/**
 * Gives board.css the board's proportions.
 * @param {HTMLElement} host
 * @param {Scene} scene
 */
export function fitHost(host, { width, height }) {
  host.style.setProperty("--columns", String(width));
  host.style.setProperty("--rows", String(height));
  host.style.setProperty("--margin", String(MARGIN));
}

/**
 * @param {Scene} scene
 * @returns {[number, number, number, number][]} The two ends of each line.
 */
export function gridLines({ width, height }) {
  const [first, right, bottom] = [0, width - 1, height - 1].map(centreOf);
  /** @type {[number, number, number, number][]} */
  const lines = [];
  for (let x = 0; x < width; x++) lines.push([centreOf(x), first, centreOf(x), bottom]);
  for (let y = 0; y < height; y++) lines.push([first, centreOf(y), right, centreOf(y)]);
  return lines;
}

/**
 * The dots near the corners, and in the centre of a board that has one.
 * @param {Scene} scene
 */
export function stars({ width, height }) {
  const inset = 3;
  const points = width % 2 && height % 2 ? [[(width - 1) / 2, (height - 1) / 2]] : [];
  if (Math.min(width, height) > 3 * inset) {
    for (const x of [inset, width - 1 - inset]) points.push([x, inset], [x, height - 1 - inset]);
  }
  return points.map((point) => point.map(centreOf));
}

/** @param {Scene} scene */
export function labels({ width, spots }) {
  const columns = spots.slice(0, width);
  const rows = spots.filter((_, index) => index % width === 0);
  return [
    ...columns.map(({ name }, x) => ({ text: name[0], x: centreOf(x), y: LABEL_INSET })),
    ...rows.map(({ name }, y) => ({ text: name.slice(1), x: LABEL_INSET, y: centreOf(y) })),
  ];
}
