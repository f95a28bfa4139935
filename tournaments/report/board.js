// Draws a game's first moves into an SVG element.

import { draw } from "./dom.js";

const CELL = 32;

/** @param {number} index of a column or row */
function centre(index) {
  return (index + 1.25) * CELL;
}

/**
 * @param {Element} board
 * @param {{width: number, height: number}} size
 * @param {string[]} moves such as "h8", black's first
 * @param {number} openingLength how many of them to mark as given
 */
export function drawBoard(board, { width, height }, moves, openingLength) {
  board.replaceChildren();
  board.setAttribute("viewBox", `0 0 ${centre(width - 0.25)} ${centre(height - 0.25)}`);
  for (let x = 0; x < width; x++) {
    draw(board, "line", { x1: centre(x), x2: centre(x), y1: centre(0), y2: centre(height - 1) });
    draw(board, "text", { x: centre(x), y: centre(-0.85) }, String.fromCharCode(97 + x));
  }
  for (let y = 0; y < height; y++) {
    draw(board, "line", { x1: centre(0), x2: centre(width - 1), y1: centre(y), y2: centre(y) });
    draw(board, "text", { x: centre(-0.85), y: centre(y) }, String(y + 1));
  }
  moves.forEach((move, i) => {
    const [x, y] = [centre(move.charCodeAt(0) - 97), centre(Number(move.slice(1)) - 1)];
    const colour = i % 2 ? "white" : "black";
    const marks = `${i < openingLength ? " opening" : ""}${i === moves.length - 1 ? " latest" : ""}`;
    draw(board, "circle", { class: colour + marks, cx: x, cy: y, r: 0.44 * CELL });
    draw(board, "text", { class: colour, x, y }, String(i + 1));
  });
}
