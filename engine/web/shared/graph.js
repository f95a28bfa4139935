// Black's win rate through a game, with a dot on each mistake. graph.css gives it its look.

import { createSvg } from "fivefold/dom.js";
import { blacksPercent, isMistake } from "fivefold/score.js";

/** @import { Judgement, Line } from "fivefold/types.js" */

const WIDTH = 300;
const HEIGHT = 90;
const INSET = 6;

/** @param {number} count Of moves. */
const strideOf = (count) => (WIDTH - 2 * INSET) / Math.max(count, 1);

/**
 * @param {Element} graph An SVG element.
 * @param {Judgement[]} judgements Of the first moves.
 * @param {number} count Of all moves.
 * @param {number} shown How many of them the board shows, or -1 if it is elsewhere.
 */
export function drawGraph(graph, judgements, count, shown) {
  /** @param {number} index */
  const across = (index) => INSET + index * strideOf(count);
  /** @type {(judgement: Judgement, line: Line) => number} */
  const down = ({ colour }, line) =>
    INSET + (HEIGHT - 2 * INSET) * (1 - blacksPercent(line, colour) / 100);
  const start = judgements.length > 0 ? down(judgements[0], judgements[0].best) : HEIGHT / 2;
  const points = judgements.map((move, i) => ({ cx: across(i + 1), cy: down(move, move.played) }));
  const curve = points.map(({ cx, cy }) => `L${cx} ${cy}`).join("");
  const right = judgements.length < count ? across(judgements.length) : WIDTH;
  graph.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  graph.replaceChildren(
    createSvg("rect", { class: "whites", width: right, height: HEIGHT }),
    createSvg("path", {
      class: "blacks",
      d: `M0 ${HEIGHT}V${start}H${INSET}${curve}H${right}V${HEIGHT}z`,
    }),
    createSvg("path", { class: "even", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    createSvg("path", { class: "cursor", d: shown < 0 ? "" : `M${across(shown)} 0V${HEIGHT}` }),
    ...judgements.flatMap((move, i) =>
      isMistake(move) ? [createSvg("circle", { class: move.verdict, r: 3.5, ...points[i] })] : [],
    ),
  );
}

/**
 * @param {Element} graph
 * @param {MouseEvent} event
 * @param {number} count Of all moves.
 * @returns {number} How many of them lie before the pointer.
 */
export function movesAt(graph, { clientX }, count) {
  const { left, width } = graph.getBoundingClientRect();
  const x = ((clientX - left) / width) * WIDTH;
  return Math.max(0, Math.min(count, Math.round((x - INSET) / strideOf(count))));
}
