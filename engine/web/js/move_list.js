// The tree beside the board, and the comment on the move shown. A variation stands indented below
// the move that it replaces, folded into one button until the board enters it.

import { byId, counted, create, setAttribute, setText } from "fivefold/dom.js";
import { attempt } from "fivefold/messages.js";

/** @import { Session } from "fivefold/session.js" */
/** @import { Entry, Outline } from "fivefold/types.js" */

const DEEPEST_INDENT = 6;
// What match runners write on every move would crowd the list.
const BOOKKEEPING = /^(\d+ms|opening move)$/;

const list = byId("moves");
const field = /** @type {HTMLTextAreaElement} */ (byId("comment"));

export class MoveList {
  #session;
  /** @type {{outline: Outline, corner: string} | null} What the list was built from. */
  #built = null;
  /** @type {HTMLElement | null} */
  #current = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    list.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (button) attempt(() => session.go(Number(button.value)), "Cannot go there");
    });
    field.addEventListener("input", () => attempt(() => session.comment(field.value)));
  }

  draw() {
    const { study, view } = this.#session;
    const { outline } = study;
    const { black, white } = outline;
    const players = black || white ? `${black} – ${white}` : "";
    const isNamed = view.rule === "renju" && view.opening.name;
    setText(byId("players"), [players, isNamed && view.opening.name].filter(Boolean).join(" · "));
    if (field.value !== view.comment) field.value = view.comment;

    const hadFocus = list.contains(document.activeElement);
    const corner = study.nameOf("a1");
    if (this.#built?.outline !== outline || this.#built.corner !== corner) {
      this.#built = { outline, corner };
      this.#build(outline.entries);
    }
    this.#markCurrent(list.querySelector(`[value="${view.node}"]`), hadFocus);
  }

  /** @param {Entry[]} entries */
  #build(entries) {
    const rows = document.createDocumentFragment();
    let row = create("div");
    let kind = "";
    for (const entry of entries) {
      const { level, preview, comment } = entry;
      if (kind !== `${level} ${Boolean(preview)}`) {
        kind = `${level} ${Boolean(preview)}`;
        row = rows.appendChild(create("div", level > 0 ? { class: "variation" } : {}));
        row.style.setProperty("--level", String(Math.min(level, DEEPEST_INDENT)));
      }
      row.append(this.#createButton(entry, entry === entries[0]));
      if (comment && !preview && !BOOKKEEPING.test(comment)) row.append(create("p", {}, comment));
    }
    list.replaceChildren(rows);
  }

  /**
   * @param {Entry} entry
   * @param {boolean} isRoot
   */
  #createButton(entry, isRoot) {
    const { study } = this.#session;
    const { node, move, number, preview } = entry;
    const name = move ? study.nameOf(move) : this.#nameOther(entry, isRoot);
    const label = move ? `${preview ? "Variation" : "Move"} ${number}: ${name}` : name;
    const button = create("button", { value: node, tabindex: -1, "aria-label": label }, name);
    setAttribute(button, "data-number", move ? number : null);
    if (preview?.length) button.append(create("small", {}, ` ${study.namesOf(preview)}`));
    return button;
  }

  /**
   * @param {Entry} entry One without a move.
   * @param {boolean} isRoot
   */
  #nameOther({ choice, sets_stones: setsStones, comment }, isRoot) {
    if (isRoot) return "start";
    if (choice && /^\d+$/.test(choice)) return counted(Number(choice), "fifth");
    if (choice && /^[a-z]\d+$/.test(choice)) return `offer ${this.#session.study.nameOf(choice)}`;
    return choice ?? (setsStones ? "set-up" : comment ? "note" : "end");
  }

  /**
   * The list is one stop for the Tab key, at the move shown.
   * @param {HTMLElement | null} button
   * @param {boolean} takesFocus
   */
  #markCurrent(button, takesFocus) {
    if (!button || button === this.#current) return;
    if (this.#current) {
      this.#current.removeAttribute("aria-current");
      this.#current.tabIndex = -1;
    }
    this.#current = button;
    button.setAttribute("aria-current", "step");
    button.tabIndex = 0;
    if (takesFocus) button.focus({ preventScroll: true });
    const top = button.offsetTop - list.scrollTop;
    if (top < 0 || top + 2 * button.offsetHeight > list.clientHeight)
      list.scrollTop = button.offsetTop - list.clientHeight / 2;
  }
}
