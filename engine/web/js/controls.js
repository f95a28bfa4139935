// What the buttons, the menus and the keys do.

import { replaceGame } from "fivefold/address.js";
import { Refusal } from "fivefold/binding.js";
import { byId } from "fivefold/dom.js";
import { attempt, clearMessage, showNotice } from "fivefold/messages.js";
import { savePreferences, valueOf } from "fivefold/preferences.js";
import { emptyGame } from "fivefold/referee.js";

/** @import { Preferences } from "fivefold/preferences.js" */
/** @import { Referee, Table } from "fivefold/referee.js" */
/** @import { Session } from "fivefold/session.js" */

/**
 * @param {Session} session
 * @param {Table} table
 */
function startGame(session, table) {
  replaceGame(session, { game: emptyGame(table), ply: 0, human: session.human });
}

/** @param {Session} session */
export function listenToButtons(session) {
  const actions = {
    undo: () => session.undo(),
    redo: () => session.redo(),
    hint: () => session.askForHint(),
    think: () => (session.isThinking ? session.stop() : session.askForMove()),
    new: () => startGame(session, session.game),
    bench: () => session.runBench(),
    dismiss: clearMessage,
  };
  for (const [id, action] of Object.entries(actions))
    byId(id).addEventListener("click", () => attempt(action));
  byId("moves").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) attempt(() => session.goTo(Number(target.value)));
  });
}

/** @param {Session} session */
export function listenToKeys(session) {
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: () => session.goTo(session.ply - 1),
    ArrowRight: () => session.goTo(session.ply + 1),
    Escape: () => session.isThinking && session.stop(),
    "Control+z": () => session.undo(),
    "Control+y": () => session.redo(),
    "Control+Shift+z": () => session.redo(),
  };
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isControl = event.ctrlKey || event.metaKey;
    const owners = isControl ? "textarea" : "textarea, select, [type=radio]";
    if (event.defaultPrevented || event.altKey) return;
    if (target instanceof Element && target.matches(owners)) return;
    const chord = `Control+${event.shiftKey ? "Shift+" : ""}${key.toLowerCase()}`;
    const action = actions[isControl ? chord : key];
    if (!action) return;
    event.preventDefault();
    attempt(action);
  });
}

/**
 * @param {Session} session
 * @param {Referee} referee
 * @param {Preferences} preferences
 * @param {() => void} draw
 */
export function listenToSettings(session, referee, preferences, draw) {
  /** @type {Record<string, () => void>} */
  const effects = {
    human: () => session.show({ human: preferences.human }),
    rule: () => changeRule(session, referee, preferences.rule),
    size: () => startGame(session, { rule: session.game.rule, size: preferences.size }),
    level: () => session.task === "move" && session.askForMove(),
    turnMs: () => session.task === "move" && session.askForMove(),
    analysis: () => session.isThinking || session.resume(),
  };
  document.addEventListener("change", ({ target }) => {
    const isControl = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (!isControl || !target.name) return;
    savePreferences(Object.assign(preferences, { [target.name]: valueOf(target) }));
    attempt(() => effects[target.name]?.());
    draw();
  });
}

/**
 * The game goes on under the new rule, unless it would have ended earlier.
 * @param {Session} session
 * @param {Referee} referee
 * @param {string} rule
 */
function changeRule(session, referee, rule) {
  const game = { ...session.game, rule };
  try {
    referee.describe(game);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    startGame(session, game);
    showNotice(`That game cannot be played under ${rule}. The Back button returns to it.`);
    return;
  }
  session.show({ game });
}
