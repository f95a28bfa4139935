// Games coming in: pasted text, files, and the menu of a file's games. All of them open for study.

import { Refusal } from "fivefold/binding.js";
import { byId, counted, create } from "fivefold/dom.js";
import { findFragment, readFragment } from "fivefold/link.js";
import { attempt, reword, showError, showOutcome } from "fivefold/messages.js";
import { shelve, unshelve } from "fivefold/shelf.js";
import { restoreSnapshot, takeSnapshot } from "fivefold/snapshot.js";
import { withoutZeros } from "fivefold/study.js";

/** @import { Address } from "fivefold/address.js" */
/** @import { Preferences } from "fivefold/preferences.js" */
/** @import { Session } from "fivefold/session.js" */
/** @import { Snapshot } from "fivefold/snapshot.js" */
/** @import { Contents, GameFile, Table } from "fivefold/types.js" */

const MAX_MEGABYTES = 16;
const MAX_BYTES = MAX_MEGABYTES << 20;
const TOO_LARGE = `larger than the limit of ${MAX_MEGABYTES} MB`;

const field = /** @type {HTMLTextAreaElement} */ (byId("position"));
const picker = /** @type {HTMLInputElement} */ (byId("file"));
const gameMenu = /** @type {HTMLSelectElement} */ (byId("games"));

export class Intake {
  #session;
  #address;
  #preferences;
  /** @type {GameFile | undefined} The one in the menu. */
  #file;
  #soughtId = 0;
  /** @type {Map<number, Snapshot>} Its games as they were left, by index. */
  #visited = new Map();

  /**
   * @param {Session} session
   * @param {Address} address
   * @param {Preferences} preferences
   */
  constructor(session, address, preferences) {
    this.#session = session;
    this.#address = address;
    this.#preferences = preferences;
    this.#listenForText();
    this.#listenForFiles();
  }

  /** The menu follows the session, which Back and a reload can take to any game of any file. */
  draw() {
    const { source } = this.#session;
    const isKnown = source !== null && source.file === this.#file?.id;
    gameMenu.hidden = !isKnown || !source.hasCompany;
    if (isKnown && gameMenu.selectedIndex !== source.index) gameMenu.selectedIndex = source.index;
    if (source && !isKnown && source.file !== this.#soughtId) this.#seek(source.file);
  }

  /** Reads the file on the board again, in the encoding now chosen. */
  reread() {
    const { source } = this.#session;
    const file = this.#file;
    if (!file?.name || file.id !== source?.file) return;
    attempt(() => this.#accept(file, source, source.index), `Cannot open ${file.name}`);
  }

  #listenForText() {
    byId("load").addEventListener("click", () => this.#readText(field.value));
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#readText(field.value);
    });
    document.addEventListener("paste", (event) => {
      if (event.target === byId("comment") || !event.clipboardData) return;
      event.preventDefault();
      const text = event.clipboardData.getData("text");
      // A paste is a whole position. If it is bad, it stays in the field to be mended.
      if (event.target === field && text.length <= MAX_BYTES) field.value = text;
      this.#readText(text);
    });
  }

  #listenForFiles() {
    byId("open").addEventListener("click", () => picker.click());
    picker.addEventListener("change", async () => {
      if (picker.files?.length) await this.#readFile(picker.files[0]);
      picker.value = "";
    });
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.#readFile(file);
    });
    gameMenu.addEventListener("change", () => {
      const index = gameMenu.selectedIndex;
      attempt(() => this.#choose(index), `Cannot open game ${index + 1}`);
      this.draw();
    });
  }

  /** @param {string} text */
  #readText(text) {
    if (!text.trim()) return;
    attempt(() => {
      if (text.length > MAX_BYTES) throw new Refusal(TOO_LARGE);
      const fragment = findFragment(text);
      const plain = withoutZeros(text).replace(/\p{Zs}|\ufeff/gu, " ");
      if (fragment === null) this.#accept({ name: "", bytes: new TextEncoder().encode(plain) });
      else this.#acceptLink(fragment);
      field.value = "";
      releaseKeys();
    }, "Cannot read the position");
  }

  /** @param {File} file */
  async #readFile(file) {
    const lead = `Cannot open ${file.name}`;
    if (file.size > MAX_BYTES) return showError(`${lead}: ${TOO_LARGE}`);
    const buffer = await file.arrayBuffer().catch(() => null);
    if (!buffer) return showError(`${lead}: the browser cannot read it`);
    if (attempt(() => this.#accept({ name: file.name, bytes: new Uint8Array(buffer) }), lead))
      releaseKeys();
  }

  /** @param {string} fragment */
  #acceptLink(fragment) {
    const link = readFragment(fragment);
    this.#address.leave(() => {
      this.#session.study.begin(link, link.text);
      this.#session.adopt({ human: "study" });
    });
  }

  /**
   * @param {Pick<GameFile, "name" | "bytes">} input
   * @param {Table} table
   * @param {number} [wanted] The index of a game; by default the first that can be read.
   */
  #accept({ name, bytes }, table = this.#session.table, wanted = undefined) {
    const contents = this.#session.study.list({ name, bytes }, this.#assumptions(name, table));
    const file = { id: Date.now() + Math.random(), name, bytes, contents };
    const { games, has_more: hasMore } = contents;
    const index =
      wanted ??
      Math.max(
        games.findIndex((game) => typeof game !== "string"),
        0,
      );
    const notes = this.#open(file, table, index);
    this.#offer(file);
    if (name || games.length > 1) shelve(file);
    const count = `${hasMore ? "the first " : ""}${games.length}`;
    if (games.length > 1) showOutcome(`Showing game ${index + 1} of ${count}`, notes);
    else if (notes.length > 0) showOutcome(`Opened ${name || "the text"}`, notes);
  }

  /** @param {number} index */
  #choose(index) {
    const session = this.#session;
    const { source } = session;
    if (!source || !this.#file || index === source.index) return;
    const visited = this.#visited.get(index);
    this.#visited.set(source.index, takeSnapshot(session));
    if (visited)
      return this.#address.leave(() => restoreSnapshot(session, { ...visited, human: "study" }));
    const notes = this.#open(this.#file, source, index);
    if (notes.length > 0) showOutcome(`Showing game ${index + 1}`, notes);
  }

  /**
   * @param {GameFile} file
   * @param {Table} table
   * @param {number} index
   */
  #open(file, { rule, size }, index) {
    const { id, name, contents } = file;
    const source = { file: id, name, index, rule, size, hasCompany: contents.games.length > 1 };
    /** @type {string[]} */
    let notes = [];
    this.#address.leave(() => {
      notes = this.#session.study.open(file, this.#assumptions(name, source), index);
      this.#soughtId = id;
      this.#session.adopt({ human: "study", source });
    });
    return notes;
  }

  /**
   * @param {string} name
   * @param {Table} table
   */
  #assumptions(name, { rule, size }) {
    return { rule, size, encoding: name ? this.#preferences.encoding : "" };
  }

  /** @param {number} id */
  async #seek(id) {
    this.#soughtId = id;
    const file = await unshelve(id);
    if (file && id === this.#session.source?.file) this.#offer(file);
  }

  /** @param {GameFile} file */
  #offer(file) {
    this.#file = file;
    this.#visited.clear();
    gameMenu.replaceChildren(...file.contents.games.map(createOption));
    this.draw();
  }
}

/** The next key is most likely meant to step through the game. */
function releaseKeys() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/**
 * @param {Contents["games"][number]} game
 * @param {number} index
 */
function createOption(game, index) {
  if (typeof game === "string")
    return create("option", { disabled: "" }, `${index + 1}. Unreadable: ${reword(game)}`);
  const players = game.black || game.white ? `${game.black} – ${game.white}, ` : "";
  return create("option", {}, `${index + 1}. ${players}${counted(game.moves, "move")}`);
}
