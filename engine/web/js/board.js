// Shows the session through the chosen renderer, and plays the points that people choose.

import { createCanvasRenderer } from "fivefold/canvas_renderer.js";
import { byId } from "fivefold/dom.js";
import { createDomRenderer } from "fivefold/dom_renderer.js";
import { MARGIN } from "fivefold/geometry.js";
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

  draw() {
    const host = byId("board");
    const name = this.#preferences.renderer;
    if (this.#current?.name !== name) {
      this.#current?.renderer.remove();
      this.#current = { name, renderer: RENDERERS[name](host, (point) => this.#choose(point)) };
    }
    const scene = composeScene(this.#session, this.#preferences, this.#imaginedMoves);
    host.style.setProperty("--columns", String(scene.width));
    host.style.setProperty("--rows", String(scene.height));
    host.style.setProperty("--margin", String(MARGIN));
    this.#current.renderer.draw(scene);
  }

  get #imaginedMoves() {
    return this.#imagined?.view === this.#session.view ? this.#imagined.moves : [];
  }

  /** @param {string} point */
  #choose(point) {
    if (!this.#session.acceptsMove) return;
    if (this.#preferences.confirm && this.#imaginedMoves.join() !== point) this.imagine([point]);
    else attempt(() => this.#session.play(point));
  }
}
