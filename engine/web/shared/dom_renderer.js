// The board as a grid of buttons, for keyboards and screen readers. board.css gives it its look.

import { create, createSvg, setAttribute, setText } from "fivefold/dom.js";
import { extentOf, gridLines, hairlinePixels, labels, STAR_RADIUS, stars } from "fivefold/geometry.js";

/** @import { RendererFactory, Scene, Spot } from "fivefold/types.js" */

/** @type {RendererFactory} */
export function createDomRenderer(host, choose) {
  const grid = create("div", { class: "cells", role: "grid", "aria-label": "Board" });
  const root = create("div", { class: "renderer" });
  host.append(root);
  /** @type {HTMLElement[]} */
  let cells = [];
  let width = 0;
  let corner = "";
  // The whole grid is one stop for the Tab key.
  let tabStop = 0;

  /** @param {number} index */
  function moveTabStop(index) {
    if (cells[tabStop]) cells[tabStop].tabIndex = -1;
    tabStop = index;
    cells[index].tabIndex = 0;
  }

  /** @param {Scene} scene */
  function build(scene) {
    width = scene.width;
    corner = scene.spots[0].name;
    cells = scene.spots.map(({ point }, index) => {
      const cell = create("button", { role: "gridcell", tabindex: -1 }, create("span"));
      cell.addEventListener("click", ({ detail }) => {
        // After a click by the pointer, the arrow keys should step through the moves.
        if (detail > 0) cell.blur();
        choose(point);
      });
      cell.addEventListener("focus", () => moveTabStop(index));
      return cell;
    });
    const rows = Array.from({ length: scene.height }, (_, y) =>
      create("div", { role: "row" }, ...cells.slice(y * width, (y + 1) * width)),
    );
    grid.replaceChildren(...rows);
    root.replaceChildren(drawLines(scene), grid);
    moveTabStop(Math.floor(scene.height / 2) * width + Math.floor(width / 2));
  }

  grid.addEventListener("keydown", (event) => {
    const target = event.altKey ? undefined : step(event.key, tabStop, width, cells.length / width);
    if (target === undefined) return;
    event.preventDefault();
    cells[target].focus();
  });

  return {
    draw(scene) {
      const isLaidOut = scene.width === width && scene.spots.length === cells.length;
      if (!isLaidOut || scene.spots[0].name !== corner) build(scene);
      root.style.strokeWidth = `${hairlinePixels() / devicePixelRatio}px`;
      setAttribute(grid, "data-shadow", scene.shadow);
      scene.spots.forEach((spot, index) => drawSpot(cells[index], spot));
    },
    remove: () => root.remove(),
  };
}

/**
 * @param {string} key
 * @param {number} index
 * @param {number} width
 * @param {number} height
 * @returns {number | undefined} The cell to which that key leads, if it is one that moves.
 */
function step(key, index, width, height) {
  const x = index % width;
  const y = Math.floor(index / width);
  const target = {
    ArrowLeft: [Math.max(x - 1, 0), y],
    ArrowRight: [Math.min(x + 1, width - 1), y],
    ArrowUp: [x, Math.max(y - 1, 0)],
    ArrowDown: [x, Math.min(y + 1, height - 1)],
    Home: [0, y],
    End: [width - 1, y],
    PageUp: [x, 0],
    PageDown: [x, height - 1],
  }[key];
  return target && target[1] * width + target[0];
}

/** @param {Scene} scene */
function drawLines(scene) {
  const viewBox = `0 0 ${extentOf(scene.width)} ${extentOf(scene.height)}`;
  const lines = gridLines(scene).map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`);
  return createSvg(
    "svg",
    { class: "lines", viewBox, "aria-hidden": "true" },
    createSvg("path", { d: lines.join("") }),
    ...stars(scene).map(([cx, cy]) => createSvg("circle", { cx, cy, r: STAR_RADIUS })),
    // Browsers round tiny font sizes, so the labels are set large and scaled down.
    ...labels(scene).map(({ text, x, y }) =>
      createSvg("text", { transform: `translate(${x} ${y}) scale(0.01)` }, text),
    ),
  );
}

/**
 * @param {HTMLElement} cell
 * @param {Spot} spot
 */
function drawSpot(cell, { description, stone, isFaint, mark, text }) {
  setAttribute(cell, "aria-label", description);
  setAttribute(cell, "data-stone", stone);
  setAttribute(cell, "data-mark", mark);
  setAttribute(cell, "data-faint", isFaint ? "" : null);
  setAttribute(cell, "data-long", text.length > 3 ? "" : null);
  setText(cell.children[0], text);
}
