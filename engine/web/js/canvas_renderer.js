// The board as one picture, drawn at the screen's own resolution.

import { create } from "fivefold/dom.js";
import { paintScene } from "fivefold/canvas_paint.js";
import { extentOf, MARGIN } from "fivefold/geometry.js";

/** @import { RendererFactory, Scene } from "fivefold/types.js" */

/** @type {RendererFactory} */
export function createCanvasRenderer(host, choose) {
  const canvas = /** @type {HTMLCanvasElement} */ (
    create("canvas", {
      class: "renderer",
      role: "img",
      "aria-label": "Board. The DOM renderer serves keyboards and screen readers.",
    })
  );
  host.append(canvas);
  /** @type {Scene | null} */
  let scene = null;
  /** @type {string | undefined} */
  let hovered;

  function paint() {
    if (!scene) return;
    const box = canvas.getBoundingClientRect();
    canvas.width = Math.round(box.width * devicePixelRatio);
    canvas.height = Math.round(box.height * devicePixelRatio);
    const { shadow } = scene;
    const spots = scene.spots.map((spot) => {
      const isShadowed = spot.point === hovered && shadow && !spot.stone && !spot.mark;
      return isShadowed ? { ...spot, stone: shadow, isFaint: true } : spot;
    });
    paintScene(canvas, { ...scene, spots });
  }

  /** @param {MouseEvent} event */
  function pointAt({ clientX, clientY }) {
    if (!scene) return undefined;
    const box = canvas.getBoundingClientRect();
    const cell = box.width / extentOf(scene.width);
    const x = Math.floor((clientX - box.left) / cell - MARGIN);
    const y = Math.floor((clientY - box.top) / cell - MARGIN);
    return x >= 0 && x < scene.width ? scene.spots[y * scene.width + x]?.point : undefined;
  }

  /** @param {string | undefined} point */
  function hover(point) {
    if (point === hovered) return;
    hovered = point;
    paint();
  }

  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") hover(pointAt(event));
  });
  canvas.addEventListener("pointerleave", () => hover(undefined));
  canvas.addEventListener("click", (event) => {
    const point = pointAt(event);
    if (point) choose(point);
  });

  const resizing = new ResizeObserver(paint);
  resizing.observe(canvas);
  const removal = new AbortController();
  // A move to another screen can change the density and leave the size as it was.
  function watchDensity() {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", watchDensity, { once: true, signal: removal.signal });
    paint();
  }
  watchDensity();

  return {
    draw(next) {
      scene = next;
      paint();
    },
    remove() {
      resizing.disconnect();
      removal.abort();
      canvas.remove();
    },
  };
}
