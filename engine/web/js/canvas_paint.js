// Paints a scene on a canvas, over the wood and in the colours that board.css gives.

import { centreOf, extentOf, gridLines, hairlinePixels, labels, STAR_RADIUS, stars } from "fivefold/geometry.js";

/** @import { Scene, Spot } from "fivefold/types.js" */

// Lengths are in cells.
const STONE_RADIUS = 0.47;
const ADVICE_RADIUS = 0.42;
const FAINT_ALPHA = 0.55;

/**
 * @param {HTMLCanvasElement} canvas Blank, and sized in device pixels.
 * @param {Scene} scene
 */
export function paintScene(canvas, scene) {
  const brush = new Brush(canvas, canvas.width / extentOf(scene.width));
  for (const line of gridLines(scene)) brush.hairline(...line);
  for (const [x, y] of stars(scene)) brush.at(x, y).disc(STAR_RADIUS, brush.colour("line"));
  const labelSize = Number(getComputedStyle(canvas).getPropertyValue("--label-size"));
  for (const { text, x, y } of labels(scene))
    brush.at(x, y).text(text, labelSize, brush.colour("label"));
  scene.spots.forEach((spot, index) => {
    brush.at(centreOf(index % scene.width), centreOf(Math.floor(index / scene.width)));
    if (spot.stone) brush.stone(spot.stone, spot.isFaint);
    paintMark(brush, spot);
    if (spot.text) brush.text(spot.text, sizeOf(spot.text), inkOf(brush, spot));
  });
}

/** @param {string} text */
const sizeOf = (text) => [0.42, 0.42, 0.42, 0.36][text.length] ?? 0.26;

/**
 * @param {Brush} brush
 * @param {Spot} spot
 */
function paintMark(brush, { mark, text }) {
  if (!mark) return;
  const colour = brush.colour(mark);
  if (mark === "forbidden") brush.cross(0.17, colour);
  else if (mark === "winning") brush.ring(STONE_RADIUS, 0.1, colour);
  else if (mark === "last" && text) brush.ring(STONE_RADIUS - 0.035, 0.07, colour);
  else if (mark === "last") brush.disc(0.13, colour);
  else if (mark === "next") brush.ring(0.2, 0.07, colour);
  else if (mark === "allowed") brush.disc(0.13, colour);
  else brush.disc(ADVICE_RADIUS, colour);
  if (mark === "hint" && !text) brush.disc(0.13, brush.colour("on-black"));
}

/**
 * @param {Brush} brush
 * @param {Spot} spot
 */
function inkOf(brush, { stone, mark }) {
  const isPale = stone === "white" || mark === "candidate" || mark === "note";
  return brush.colour(isPale ? "on-white" : "on-black");
}

/** Draws around a chosen point, by lengths in cells. */
class Brush {
  #context;
  #style;
  #cell;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} cell In device pixels.
   */
  constructor(canvas, cell) {
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#style = getComputedStyle(canvas);
    this.#cell = cell;
  }

  /** @param {string} name */
  colour(name) {
    return this.#style.getPropertyValue(`--${name}`);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  at(x, y) {
    this.#context.setTransform(1, 0, 0, 1, x * this.#cell, y * this.#cell);
    return this;
  }

  /**
   * An upright or level line on whole pixels, which keeps it sharp.
   * @param {number[]} ends From the board's corner.
   */
  hairline(...ends) {
    const thickness = hairlinePixels();
    const [x1, y1, x2, y2] = ends.map((end) => Math.round(end * this.#cell - thickness / 2));
    this.at(0, 0);
    this.#context.fillStyle = this.colour("line");
    this.#context.fillRect(x1, y1, x2 - x1 + thickness, y2 - y1 + thickness);
  }

  /**
   * @param {number} radius
   * @param {string | CanvasGradient} fill
   */
  disc(radius, fill) {
    this.#circle(radius);
    this.#context.fillStyle = fill;
    this.#context.fill();
  }

  /**
   * @param {number} radius
   * @param {number} thickness
   * @param {string} colour
   */
  ring(radius, thickness, colour) {
    this.#circle(radius);
    this.#stroke(thickness, colour);
  }

  /**
   * @param {number} reach
   * @param {string} colour
   */
  cross(reach, colour) {
    const arm = reach * this.#cell;
    this.#context.beginPath();
    for (const side of [-arm, arm]) {
      this.#context.moveTo(-arm, side);
      this.#context.lineTo(arm, -side);
    }
    this.#stroke(0.1, colour);
  }

  /**
   * @param {string} text
   * @param {number} size
   * @param {string} colour
   */
  text(text, size, colour) {
    const context = this.#context;
    context.font = `600 ${size * this.#cell}px ${this.#style.fontFamily}`;
    context.textAlign = "center";
    context.fillStyle = colour;
    context.fillText(text, 0, 0.35 * size * this.#cell);
  }

  /**
   * @param {string} kind
   * @param {boolean} isFaint
   */
  stone(kind, isFaint) {
    const context = this.#context;
    const cell = this.#cell;
    const [x, y] = [-0.15 * cell, -0.19 * cell];
    const shine = context.createRadialGradient(x, y, 0, x, y, 0.72 * cell);
    shine.addColorStop(0, this.colour(`${kind}-shine`));
    shine.addColorStop(0.45, this.colour(`${kind}-body`));
    shine.addColorStop(1, this.colour(`${kind}-rim`));
    context.save();
    if (isFaint) {
      context.globalAlpha = FAINT_ALPHA;
    } else {
      context.shadowColor = this.colour("stone-shadow");
      context.shadowBlur = 0.12 * cell;
      context.shadowOffsetX = 0.03 * cell;
      context.shadowOffsetY = 0.07 * cell;
    }
    this.disc(STONE_RADIUS, shine);
    context.restore();
  }

  /** @param {number} radius */
  #circle(radius) {
    this.#context.beginPath();
    this.#context.arc(0, 0, radius * this.#cell, 0, 2 * Math.PI);
  }

  /**
   * @param {number} thickness
   * @param {string} colour
   */
  #stroke(thickness, colour) {
    this.#context.lineWidth = thickness * this.#cell;
    this.#context.lineCap = "round";
    this.#context.strokeStyle = colour;
    this.#context.stroke();
  }
}
