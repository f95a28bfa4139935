// The engine's game tree, with the rules and the file formats, on the page's own thread, so that
// they answer while it thinks. bridge.h describes each call. A Refusal has changed nothing.

/** @import { Binding } from "fivefold/binding.js" */
/** @import { Colour, Contents, GameFile, Outline, Table, View } from "fivefold/types.js" */

/** @typedef {Table & {encoding: string}} Assumptions What holds where a file does not say. */

// In the order of Stone in engine/game/position.h.
const STONES = ["black", "white", "empty"];

export class Study {
  #engine;
  #isFromBottom = false;
  /** @type {{revision: number, outline: Outline} | null} */
  #outlined = null;
  /** @type {{revision: number, text: string} | null} */
  #written = null;

  /** @param {Binding} engine */
  constructor(engine) {
    this.#engine = engine;
    /** @type {View} */
    this.view = engine.call("begin", "freestyle", "15", "free", "");
  }

  get outline() {
    const { revision } = this.view;
    if (this.#outlined?.revision !== revision)
      this.#outlined = { revision, outline: this.#engine.call("outline") };
    return this.#outlined.outline;
  }

  get sgf() {
    const { revision } = this.view;
    if (this.#written?.revision !== revision)
      this.#written = { revision, text: new TextDecoder().decode(this.write("sgf").bytes) };
    return this.#written.text;
  }

  /** @param {"top" | "bottom"} origin Where row 1 is. */
  setOrigin(origin) {
    this.#isFromBottom = origin === "bottom";
    this.#engine.tell("set_origin", Number(this.#isFromBottom));
  }

  /** @param {string} point What the page calls it. */
  nameOf(point) {
    if (!this.#isFromBottom || point === "pass") return point;
    return point[0] + (this.view.height + 1 - Number(point.slice(1)));
  }

  /** @param {string[]} points */
  namesOf(points) {
    return points.map((point) => this.nameOf(point)).join(" ");
  }

  /**
   * @param {Table & {opening: string}} table
   * @param {string} text
   */
  begin({ rule, size, opening }, text = "") {
    this.#change("begin", rule, size, opening, text);
  }

  /**
   * @param {string} opening
   * @returns {string}
   */
  usualRule(opening) {
    return this.#engine.call("usual_rule", opening).rule;
  }

  /**
   * @param {string} rule
   * @param {string} sgf
   */
  restore(rule, sgf) {
    this.#change("restore", rule, sgf);
  }

  /**
   * @param {string[]} points
   * @param {Colour | "empty"} stone
   */
  setUp(points, stone, toMove = this.view.to_move) {
    this.#change("set_up", points.join(""), STONES.indexOf(stone), STONES.indexOf(toMove));
  }

  /** @param {string} rule */
  setRule(rule) {
    this.#change("set_rule", rule);
  }

  /** @param {number} node */
  go(node) {
    this.#change("go", node);
  }

  /**
   * @param {number} node
   * @returns {number[]}
   */
  pathOf(node) {
    return this.#engine.call("path", node).path;
  }

  /** @param {number[]} path */
  follow(path) {
    this.#change("follow", path.join(" "));
  }

  /** @param {string} action */
  act(action) {
    this.#change("act", action);
  }

  promote() {
    this.#change("promote");
  }

  remove() {
    this.#change("remove");
  }

  /** @param {string} text */
  comment(text) {
    this.#change("comment", withoutZeros(text));
  }

  /**
   * @param {Pick<GameFile, "name" | "bytes">} file
   * @param {Assumptions} assumptions
   * @returns {Contents}
   */
  list({ name, bytes }, { rule, size, encoding }) {
    return this.#engine.call("list", rule, size, encoding, name, bytes, bytes.length);
  }

  /**
   * @param {GameFile} file
   * @param {Assumptions} assumptions
   * @param {number} index
   * @returns {string[]} The reader's notes.
   */
  open({ name, bytes }, { rule, size, encoding }, index) {
    return this.#change("open", rule, size, encoding, name, bytes, bytes.length, index).notes;
  }

  /**
   * @param {string} format
   * @returns {{bytes: Uint8Array<ArrayBuffer>, notes: string[]}}
   */
  write(format, black = "", white = "") {
    const { address, length, notes } = this.#engine.call("write", format, black, white);
    return { bytes: this.#engine.copy(address, length), notes };
  }

  /** @type {Binding["call"]} */
  #change(name, ...values) {
    return (this.view = this.#engine.call(name, ...values));
  }
}

/**
 * To the engine a zero would end the text, and what follows would be lost unnoticed.
 * @param {string} text
 */
export const withoutZeros = (text) => text.replaceAll("\0", "\ufffd");
