// Games coming in and going out: pasted text, files and the clipboard.

import { linkTo, replaceGame, welcome } from "fivefold/address.js";
import { Refusal } from "fivefold/binding.js";
import { byId, capitalise, create } from "fivefold/dom.js";
import { readFragment } from "fivefold/link.js";
import { attempt, showError, showNotice } from "fivefold/messages.js";
import { demandGame } from "fivefold/referee.js";

/** @import { Referee } from "fivefold/referee.js" */
/** @import { Session } from "fivefold/session.js" */
/** @import { Colour, Game, Reading } from "fivefold/types.js" */

const MAX_MEGABYTES = 16;
const MAX_BYTES = MAX_MEGABYTES << 20;
const TOO_LARGE = `larger than the limit of ${MAX_MEGABYTES} MB`;
// Long enough for any browser to have begun the download.
const DOWNLOAD_MS = 60000;

const field = /** @type {HTMLTextAreaElement} */ (byId("position"));
const picker = /** @type {HTMLInputElement} */ (byId("file"));
const gameMenu = /** @type {HTMLSelectElement} */ (byId("games"));

export class Exchange {
  #session;
  #referee;
  /** @type {Reading["games"]} */
  #games = [];

  /**
   * @param {Session} session
   * @param {Referee} referee
   */
  constructor(session, referee) {
    this.#session = session;
    this.#referee = referee;
  }

  listen() {
    this.#listenForText();
    this.#listenForFiles();
    for (const format of ["psq", "sgf"])
      byId(`save-${format}`).addEventListener("click", () => this.#save(format));
    const session = this.#session;
    byId("copy-link").addEventListener("click", () => copy(linkTo(session).href, "link"));
    byId("copy-board").addEventListener("click", () => copy(session.view.position, "board string"));
    byId("copy-moves").addEventListener("click", () => {
      if (session.game.setup) showError("A move list cannot hold set-up stones: copy the link");
      else copy(session.view.moves.join("") || "empty", "move list");
    });
  }

  #listenForText() {
    byId("load").addEventListener("click", () => this.#readText(field.value));
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#readText(field.value);
    });
    field.addEventListener("input", (event) => {
      const isPaste = event instanceof InputEvent && event.inputType === "insertFromPaste";
      if (isPaste) this.#readText(field.value);
    });
    document.addEventListener("paste", ({ target, clipboardData }) => {
      if (target !== field && clipboardData) this.#readText(clipboardData.getData("text"));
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
      attempt(() => this.#show(demandGame(this.#games[index])), `Cannot open game ${index + 1}`);
    });
  }

  /** @param {string} text */
  #readText(text) {
    if (!text.trim()) return;
    attempt(() => {
      if (text.length > MAX_BYTES) throw new Refusal(TOO_LARGE);
      const fragment = /^\s*(?:(?:https?|file):[^#]*#|#(?![^&]*\/))(.*)$/s.exec(text)?.[1].trim();
      this.#accept(
        fragment === undefined
          ? this.#referee.readText(text, this.#session.game)
          : { games: [readFragment(fragment, this.#referee)], hasMore: false },
      );
      field.value = "";
    }, "Cannot read the position");
  }

  /** @param {File} file */
  async #readFile(file) {
    const lead = `Cannot open ${file.name}`;
    if (file.size > MAX_BYTES) return showError(`${lead}: ${TOO_LARGE}`);
    const buffer = await file.arrayBuffer().catch(() => null);
    if (!buffer) return showError(`${lead}: the browser cannot read it`);
    const bytes = new Uint8Array(buffer);
    attempt(() => this.#accept(this.#referee.readFile(file.name, bytes, this.#session.game)), lead);
  }

  /**
   * Shows the first game that can be read, and offers the others in a menu.
   * @param {Reading} reading
   */
  #accept({ games, hasMore }) {
    const index = Math.max(games.findIndex((game) => typeof game !== "string"), 0);
    this.#show(demandGame(games[index]));
    this.#games = games;
    gameMenu.replaceChildren(...games.map((game, i) => new Option(`${i + 1}. ${titleOf(game)}`)));
    gameMenu.selectedIndex = index;
    gameMenu.hidden = games.length === 1;
    const count = `${hasMore ? "the first " : ""}${games.length}`;
    if (games.length > 1) showNotice(`Showing game ${index + 1} of ${count}`);
  }

  /** @param {Game} game */
  #show(game) {
    replaceGame(this.#session, welcome(game, this.#session.human, this.#referee));
  }

  /** @param {string} format */
  #save(format) {
    const { shownGame: game, human } = this.#session;
    /** @param {Colour} colour */
    const nameOf = (colour) =>
      game[colour] || (human === "both" || human === colour ? capitalise(colour) : "Fivefold");
    attempt(() => {
      const named = { ...game, black: nameOf("black"), white: nameOf("white") };
      const href = URL.createObjectURL(new Blob([this.#referee.write(named, format)]));
      create("a", { href, download: `fivefold.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    }, `Cannot save as ${format}`);
  }
}

/** @param {Game | string} game */
function titleOf(game) {
  if (typeof game === "string") return "Unreadable";
  const players = game.black || game.white ? `${game.black} – ${game.white}, ` : "";
  return `${players}${game.moves.length} moves`;
}

/**
 * @param {string} text
 * @param {string} what
 */
async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    showNotice(`Copied the ${what}`);
  } catch {
    // A page served without HTTPS has no clipboard.
    field.value = text;
    field.select();
    showNotice(`The ${what} is selected, ready to copy`);
  }
}
