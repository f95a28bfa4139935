// The board for pages without the engine: the review page and the tournament report.

import { createDomRenderer } from "fivefold/dom_renderer.js";
import { fitHost } from "fivefold/geometry.js";

/** @import { Spot } from "fivefold/types.js" */

/** @typedef {{width: number, height: number, from_bottom?: boolean}} Shape */
/** @typedef {Partial<Pick<Spot, "stone" | "mark" | "text">>} Look */

/**
 * @param {HTMLElement} host The element #board.
 * @returns {(shape: Shape, looks: Map<string, Look>) => void} Draws it, from the looks by name.
 */
export function createDiagram(host) {
  const renderer = createDomRenderer(host, () => {});
  // Its points take no moves, so they should not take the keys either.
  host.children[0].toggleAttribute("inert", true);
  return ({ width, height, from_bottom: fromBottom }, looks) => {
    const spots = Array.from({ length: width * height }, (_, index) => {
      const y = Math.floor(index / width);
      const name =
        String.fromCharCode("a".charCodeAt(0) + (index % width)) +
        (fromBottom ? height - y : y + 1);
      const blank = { stone: null, isFaint: false, mark: null, text: "" };
      return { point: name, name, description: name, ...blank, ...looks.get(name) };
    });
    const scene = { width, height, spots, shadow: null };
    fitHost(host, scene);
    renderer.draw(scene);
  };
}
