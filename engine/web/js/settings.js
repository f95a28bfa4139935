// What the menus, the radio buttons and the switches do.

import { Refusal } from "fivefold/binding.js";
import { byId } from "fivefold/dom.js";
import { attempt, showNotice } from "fivefold/messages.js";
import { changePreferences, setControl, valueOf } from "fivefold/preferences.js";
import { restoreSnapshot, takeSnapshot } from "fivefold/snapshot.js";

/** @import { Address } from "fivefold/address.js" */
/** @import { Intake } from "fivefold/intake.js" */
/** @import { Preferences } from "fivefold/preferences.js" */
/** @import { Session } from "fivefold/session.js" */
/** @import { Snapshot } from "fivefold/snapshot.js" */
/** @import { Human, Table } from "fivefold/types.js" */

/**
 * @typedef {object} Browsing A pass through one control's choices by keyboard, which fires a change
 *   for each. A choice takes effect after a pause, and the next one undoes it.
 * @property {string} name
 * @property {string | null} pending
 * @property {{snapshot: Snapshot, human: Human} | null} before
 */

// These belong to the game on the board. The others are only preferences.
const GAME_SETTINGS = ["human", "rule", "size", "opening"];
const BROWSING_KEY = /^(Arrow(Up|Down)|Page(Up|Down)|\w)$/;
const SETTLE_MS = 500;

/** @param {EventTarget | null} target */
function controlOf(target) {
  const isControl = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  return isControl && target.name ? target : null;
}

export class Settings {
  #session;
  #address;
  #intake;
  #preferences;
  /** @type {Browsing | null} */
  #browsing = null;
  #timer = 0;

  /**
   * @param {Session} session
   * @param {Address} address
   * @param {Intake} intake
   * @param {Preferences} preferences
   */
  constructor(session, address, intake, preferences) {
    this.#session = session;
    this.#address = address;
    this.#intake = intake;
    this.#preferences = preferences;
    document.addEventListener("change", ({ target }) => this.#change(controlOf(target)));
    document.addEventListener("keydown", (event) => this.#watchKey(event), { capture: true });
    document.addEventListener("focusout", ({ relatedTarget }) => {
      if (controlOf(relatedTarget)?.name !== this.#browsing?.name) this.#stopBrowsing();
    });
    for (const type of ["pointerdown", "paste", "drop"])
      document.addEventListener(type, () => this.#stopBrowsing(), { capture: true });
    addEventListener("popstate", () => (this.#browsing = null), { capture: true });
  }

  draw() {
    const { table, side, view } = this.#session;
    document.documentElement.dataset.theme = this.#preferences.theme;
    byId("time").toggleAttribute("disabled", this.#preferences.level !== "max");
    // A file or a link can bring a size that the menu lacks.
    const sizes = /** @type {HTMLSelectElement} */ (byId("size"));
    if (![...sizes.options].some(({ value }) => value === table.size))
      sizes.add(new Option(`${view.width}×${view.height}`, table.size));
    for (const [name, value] of Object.entries({ ...table, human: side }))
      if (name !== this.#browsing?.name || this.#browsing.pending === null) setControl(name, value);
  }

  /** @param {KeyboardEvent} event */
  #watchKey({ target, key, ctrlKey, metaKey, altKey }) {
    const control = controlOf(target);
    const isBrowsingKey =
      control?.type === "radio" ? key.startsWith("Arrow") : BROWSING_KEY.test(key);
    if (
      control &&
      GAME_SETTINGS.includes(control.name) &&
      isBrowsingKey &&
      !ctrlKey &&
      !metaKey &&
      !altKey
    )
      this.#browsing ??= { name: control.name, pending: null, before: null };
    else this.#stopBrowsing();
  }

  /** @param {HTMLInputElement | HTMLSelectElement | null} control */
  #change(control) {
    if (!control) return;
    if (this.#browsing?.name === control.name) {
      this.#browsing.pending = control.value;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#settle(), SETTLE_MS);
    } else if (GAME_SETTINGS.includes(control.name)) {
      this.#changeGame(control.name, control.value);
    } else {
      changePreferences(this.#preferences, { [control.name]: valueOf(control) });
      this.#heed(control.name);
    }
  }

  #settle() {
    const browsing = this.#browsing;
    if (!browsing?.pending) return;
    const { name, pending, before } = browsing;
    if (before) {
      changePreferences(this.#preferences, { human: before.human });
      restoreSnapshot(this.#session, before.snapshot);
    }
    browsing.before ??= { snapshot: takeSnapshot(this.#session), human: this.#preferences.human };
    browsing.pending = null;
    this.#changeGame(name, pending);
  }

  #stopBrowsing() {
    this.#settle();
    this.#browsing = null;
  }

  /** @param {string} name Of a preference that has changed. */
  #heed(name) {
    const { assistant, study } = this.#session;
    if (name === "origin") study.setOrigin(this.#preferences.origin);
    if (name === "encoding") this.#intake.reread();
    if ((name === "level" || name === "turnMs") && assistant.task === "move")
      assistant.askForMove();
    if ((name === "analysis" || name === "lines") && !assistant.isBusy) assistant.resume();
    assistant.announce();
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #changeGame(name, value) {
    const session = this.#session;
    attempt(() => {
      if (name === "human") return this.#changeSide(/** @type {Human} */ (value));
      const table = { ...session.table, [name]: value };
      if (table.opening !== session.table.opening && value !== "free")
        table.rule = session.study.usualRule(value);
      if (name === "rule" && value !== session.table.rule) this.#changeRule(table);
      else if (JSON.stringify(table) !== JSON.stringify(session.table)) this.#startGame(table);
      changePreferences(
        this.#preferences,
        name === "opening" ? { rule: table.rule, opening: value } : { [name]: value },
      );
    });
    session.assistant.announce();
  }

  /** @param {Human} side */
  #changeSide(side) {
    if (side === this.#session.side) return;
    if (side !== "study") changePreferences(this.#preferences, { human: side });
    this.#session.chooseSide(side);
  }

  /**
   * The game goes on under the new rule, unless it would have ended earlier.
   * @param {Table & {opening: string}} table
   */
  #changeRule(table) {
    const change = () => this.#session.setRule(table.rule);
    try {
      // A review holds under one rule only.
      if (this.#session.review) this.#address.leave(change);
      else change();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#startGame(table);
      showNotice(`That game cannot be played under ${table.rule}. The Back button returns to it.`);
    }
  }

  /** @param {Table & {opening: string}} table */
  #startGame(table) {
    const human = this.#session.human === "study" ? "study" : this.#preferences.human;
    this.#address.leave(() => this.#session.startGame(table, human));
  }
}
