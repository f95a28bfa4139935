// Keeps the session in the address bar and in the browser's history. The fragment holds the
// position, for sharing. The history entry holds the whole tree, for a reload and for Back.

import { readFragment, writeFragment } from "fivefold/link.js";
import { attempt, showError } from "fivefold/messages.js";
import { restoreState, SNAPSHOT_VERSION, takeSnapshot } from "fivefold/snapshot.js";

/** @import { Preferences } from "fivefold/preferences.js" */
/** @import { Session } from "fivefold/session.js" */

// Browsers ignore a page that writes its history more than about ten times a second for long, as a
// key held down would. So each write costs time, the more for a large tree, from a small reserve.
const WRITE_COST_MS = 120;
const CHARACTERS_PER_MS = 2000;
const RESERVE_MS = 2000;
const LARGE_TREE = 1 << 20;

export class Address {
  #session;
  #preferences;
  /** @type {string | null} */
  #writtenStamp = null;
  #paidUntil = -Infinity;
  #timer = 0;

  /**
   * @param {Session} session
   * @param {Preferences} preferences
   */
  constructor(session, preferences) {
    this.#session = session;
    this.#preferences = preferences;
    addEventListener("popstate", () => this.follow());
    addEventListener("beforeunload", () => this.#write());
    document.addEventListener("visibilitychange", () => this.#write());
  }

  get link() {
    const url = new URL(location.href);
    url.hash = writeFragment(this.#session.view);
    return url;
  }

  /** Shows what the address holds. */
  follow() {
    const session = this.#session;
    const fragment = location.hash.slice(1);
    const { state } = history;
    const isFirst = this.#writtenStamp === null;
    const startGame = () => session.startGame(this.#preferences, this.#preferences.human);
    this.#writtenStamp = "";
    let isShown = true;
    if (state?.fragment === fragment)
      isShown = attempt(() => restoreState(session, state), "Cannot restore the game");
    else if (fragment) isShown = attempt(() => this.#welcome(fragment), "Cannot read the link");
    else startGame();
    if (!isShown && isFirst) startGame();
    this.update();
  }

  /** Writes the session soon, if it has changed. */
  update() {
    const wait = this.#paidUntil - performance.now();
    if (wait <= 0) queueMicrotask(() => this.#write());
    else this.#timer ||= setTimeout(() => this.#write(), wait);
  }

  /**
   * Makes a change that loses something, and leaves things as they were behind the Back button.
   * @param {() => void} change
   */
  leave(change) {
    const before = this.#session.isBlank ? null : this.#entry();
    change();
    if (!before) return;
    store("replaceState", before);
    store("pushState", this.#entry());
    this.#writtenStamp = this.#stamp;
  }

  /**
   * A link waits for its reader, who takes the side to move.
   * @param {string} fragment
   */
  #welcome(fragment) {
    const link = readFragment(fragment);
    const { study } = this.#session;
    const { human } = this.#preferences;
    study.begin(link, link.text);
    const keepsSides = human === "both" || !link.text;
    const side = study.view.status === "playing" ? study.view.due : "study";
    this.#session.adopt({ human: keepsSides ? human : side });
  }

  /** Changes whenever the snapshot does. */
  get #stamp() {
    const { view, human, review } = this.#session;
    return [view.revision, view.depth, human, review?.judgements.length].join();
  }

  #entry() {
    const url = this.link;
    const snapshot = takeSnapshot(this.#session);
    return { url, state: { version: SNAPSHOT_VERSION, fragment: url.hash.slice(1), snapshot } };
  }

  #write() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#stamp === this.#writtenStamp) return;
    this.#writtenStamp = this.#stamp;
    const entry = this.#entry();
    store("replaceState", entry);
    const cost = WRITE_COST_MS + entry.state.snapshot.sgf.length / CHARACTERS_PER_MS;
    this.#paidUntil = Math.max(this.#paidUntil, performance.now() - RESERVE_MS) + cost;
  }
}

/**
 * Browsers refuse this inside a sandbox, and beyond a size of their own. Play must go on.
 * @param {"pushState" | "replaceState"} method
 * @param {{url: URL, state: {snapshot: {sgf: string}}}} entry
 */
function store(method, { url, state }) {
  try {
    history[method](state, "", url);
  } catch {
    if (state.snapshot.sgf.length > LARGE_TREE)
      showError("This browser cannot keep so large a tree through a reload. Save it as SGF.");
  }
}
