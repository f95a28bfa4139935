// A session as plain data, which the browser's history keeps for a reload and for Back.

import { Refusal } from "fivefold/binding.js";
import { Review } from "fivefold/review.js";

/** @import { Session } from "fivefold/session.js" */
/** @import { Study } from "fivefold/study.js" */
/** @import { Colour, Human, Judgement, Source } from "fivefold/types.js" */

/**
 * @typedef {object} Snapshot
 * @property {string} sgf
 * @property {string} rule
 * @property {number[]} path To the end of the line.
 * @property {number} depth Of the node shown.
 * @property {Human} human
 * @property {Source | null} source
 * @property {Colour | null} engineColour
 * @property {{path: number[], judgements: Judgement[]} | null} review
 *
 * @typedef {object} FlatSnapshot Of version 1, which knew one line of moves.
 * @property {{rule: string, size: string, setup: string, moves: string[], black: string, white: string}} game
 * @property {number} ply
 * @property {Human} human
 */

export const SNAPSHOT_VERSION = 2;

/**
 * @param {Session} session
 * @returns {Snapshot}
 */
export function takeSnapshot({ study, view, line, human, source, engineColour, review }) {
  /** @param {Session["line"]} steps */
  const pathOf = (steps) => study.pathOf(steps[steps.length - 1].node);
  return {
    sgf: study.sgf,
    rule: view.rule,
    path: pathOf(line),
    depth: view.depth,
    human,
    source,
    engineColour,
    review: review && { path: pathOf(review.line), judgements: [...review.judgements] },
  };
}

/**
 * @param {Session} session
 * @param {Snapshot} snapshot
 */
export function restoreSnapshot(session, { sgf, rule, path, depth, review, ...setting }) {
  const { study } = session;
  study.restore(rule, sgf);
  const reviewed = review && new Review(lineAlong(study, review.path), [...review.judgements]);
  const line = lineAlong(study, path);
  study.go(line[Math.min(depth, line.length - 1)].node);
  session.adopt({ ...setting, review: reviewed });
}

/**
 * @param {Session} session
 * @param {{version: number, snapshot: any}} state Of any version.
 */
export function restoreState(session, { version, snapshot }) {
  if (version === 1) restoreFlat(session, snapshot);
  else if (version === SNAPSHOT_VERSION) restoreSnapshot(session, snapshot);
  else throw new Refusal("it was left by a newer version of Fivefold");
}

/**
 * @param {Session} session
 * @param {FlatSnapshot} snapshot
 */
function restoreFlat(session, { game: { rule, size, setup, moves, black, white }, ply, human }) {
  const { study } = session;
  // The board string kept its old rule when another was chosen.
  study.begin(
    { rule, size, opening: "free" },
    [setup.replace(/\w+$/, rule), ...moves].join(" ").trim(),
  );
  study.restore(rule, new TextDecoder().decode(study.write("sgf", black, white).bytes));
  study.go(study.outline.line[ply].node);
  const source =
    black || white ? { rule, size, file: 0, name: "", index: 0, hasCompany: false } : null;
  session.adopt({ human, source });
}

/**
 * @param {Study} study
 * @param {number[]} path
 */
function lineAlong(study, path) {
  study.follow(path);
  return study.outline.line.slice(0, path.length + 1);
}
