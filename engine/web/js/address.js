// Keeps the game in the address bar and in the browser's history. The fragment holds the position,
// for sharing. The history entry adds who plays and what can be redone, for a reload.

import { readFragment, writeFragment } from "fivefold/link.js";

/** @import { Referee } from "fivefold/referee.js" */
/** @import { Session, Snapshot } from "fivefold/session.js" */
/** @import { Game, Human } from "fivefold/types.js" */

const STATE_VERSION = 1;

/**
 * A game from elsewhere waits for its reader, who takes the side to move.
 * @param {Game} game
 * @param {Human} human
 * @param {Referee} referee
 * @returns {Snapshot}
 */
export function welcome(game, human, referee) {
  const { to_move: toMove, status } = referee.describe(game);
  const keepsSides = human === "both" || status !== "playing";
  return { game, ply: game.moves.length, human: keepsSides ? human : toMove };
}

/**
 * Throws a Refusal when the fragment is bad.
 * @param {Human} human
 * @param {Referee} referee
 * @returns {Snapshot | null} Null when the address names no game.
 */
export function readAddress(human, referee) {
  const fragment = location.hash.slice(1);
  const { state } = history;
  if (state?.version === STATE_VERSION && state.fragment === fragment) return state.snapshot;
  return fragment ? welcome(readFragment(fragment, referee), human, referee) : null;
}

/** @param {Session} session */
export function linkTo(session) {
  const url = new URL(location.href);
  url.hash = writeFragment(session.shownGame);
  return url;
}

/** @param {Session} session */
export function writeAddress(session) {
  const url = linkTo(session);
  const state = { version: STATE_VERSION, fragment: url.hash.slice(1), snapshot: session.snapshot };
  if (JSON.stringify(state) === JSON.stringify(history.state)) return;
  tolerate(() => history.replaceState(state, "", url));
}

/**
 * Shows another game, and leaves the present one behind the Back button.
 * @param {Session} session
 * @param {Snapshot} snapshot
 */
export function replaceGame(session, snapshot) {
  const { moves, setup } = session.game;
  if (moves.length > 0 || setup) tolerate(() => history.pushState(null, ""));
  session.show(snapshot);
}

/**
 * Browsers refuse changes that come very fast, or from inside a sandbox. Play must go on.
 * @param {() => void} changeHistory
 */
function tolerate(changeHistory) {
  try {
    changeHistory();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}
