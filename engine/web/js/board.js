// Shows the session through the chosen renderer, and plays the points that people choose.

import { createCanvasRenderer } from "fivefold/canvas_renderer.js";
import { byId } from "fivefold/dom.js";
import { createDomRenderer } from "fivefold/dom_renderer.js";
import { fitHost } from "fivefold/geometry.js";
import { attempt } from "fivefold/messages.js";
import { composeScene } from "fivefold/scene.js";

/** @import { Preferences } from "fivefold/preferences.js" */
/** @import { Session } from "fivefold/session.js" */
/** @import { Renderer, View } from "fivefold/types.js" */

const RENDERERS = { canvas: createCanvasRenderer, dom: createDomRenderer };

export class Board {
  #session;
  #preferences;
  /** @type {{name: string, renderer: Renderer} | null} */
  #current = null;
  /** @type {{view: View, moves: string[]} | null} Holds only while that position is shown. */
  #imagined = null;
  /** @type {number | null} */
  #followedRank = null;

  /**
   * @param {Session} session
   * @param {Preferences} preferences
   */
  constructor(session, preferences) {
    this.#session = session;
    this.#preferences = preferences;
  }

  /** @param {string[]} moves To show as faint stones. */
  imagine(moves) {
    this.#imagined = { view: this.#session.view, moves };
    this.draw();
  }

  /** @param {number | null} rank Of the line of analysis to show, whatever it becomes. */
  follow(rank) {
    this.#followedRank = rank;
    this.draw();
  }

  draw() {
    const host = byId("board");
    const name = this.#preferences.renderer;
    if (this.#current?.name !== name) {
      this.#current?.renderer.remove();
      this.#current = { name, renderer: RENDERERS[name](host, (point) => this.#choose(point)) };
    }
    const { report, solution } = this.#session.assistant;
    const followed =
      this.#followedRank === null ? undefined : report?.lines[this.#followedRank]?.pv;
    const faint = followed ?? this.#imaginedMoves ?? solution?.line ?? [];
    const scene = composeScene(this.#session, this.#preferences, faint);
    fitHost(host, scene);
    this.#current.renderer.draw(scene);
  }

  get #imaginedMoves() {
    return this.#imagined?.view === this.#session.view ? this.#imagined.moves : undefined;
  }

  /** @param {string} point */
  #choose(point) {
    const { acceptsMove, brush } = this.#session;
    const isFirstTap = this.#preferences.confirm && this.#imaginedMoves?.join() !== point;
    if (isFirstTap && acceptsMove && !brush) this.imagine([point]);
    else attempt(() => this.#session.play(point));
  }
}
