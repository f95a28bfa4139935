// The card that says what to do next, and offers the choices: in an opening, while stones are being
// set up, and in a second try.

import { onSingleClick } from "fivefold/controls.js";
import { byId, capitalise, counted, create, setAttribute, setText } from "fivefold/dom.js";
import { attempt } from "fivefold/messages.js";
import { isMistake, verdictOf, worthOf } from "fivefold/score.js";
import { restoreSnapshot, takeSnapshot } from "fivefold/snapshot.js";

/** @import { Address } from "fivefold/address.js" */
/** @import { Board } from "fivefold/board.js" */
/** @import { Retry, Review } from "fivefold/review.js" */
/** @import { Session } from "fivefold/session.js" */
/** @import { Snapshot } from "fivefold/snapshot.js" */
/** @import { Colour } from "fivefold/types.js" */

/** @typedef {{label: string, choose: () => void, isPressed?: boolean}} Choice */
/** @typedef {{text: string, choices: Choice[]}} Question */

/** @type {Colour[]} */
const COLOURS = ["black", "white"];

const row = byId("choices");

export class Prompt {
  #session;
  #board;
  /** @type {Choice[]} */
  #choices = [];
  /** @type {Snapshot | null} */
  #beforeSetUp = null;

  /**
   * @param {Session} session
   * @param {Address} address
   * @param {Board} board
   */
  constructor(session, address, board) {
    this.#session = session;
    this.#board = board;
    byId("set-up").addEventListener("click", () => {
      this.#beforeSetUp = takeSnapshot(session);
      attempt(() => address.leave(() => session.setUp([], "empty")));
      byId("status").scrollIntoView({ block: "nearest" });
    });
  }

  draw() {
    const { text, choices } = this.#ask() ?? { text: "", choices: [] };
    byId("prompt").hidden = !text;
    setText(byId("question"), text);
    this.#choices = choices;
    // Buttons are reused, so that the one with the focus keeps it.
    while (row.children.length > choices.length) row.lastChild?.remove();
    choices.forEach(({ label, isPressed }, index) => {
      const button = row.children[index] ?? row.appendChild(this.#createButton(index));
      setText(button, label);
      setAttribute(button, "aria-pressed", isPressed === undefined ? null : String(isPressed));
    });
  }

  /** @param {number} index */
  #createButton(index) {
    const button = create("button");
    onSingleClick(button, () => this.#choices[index].choose());
    return button;
  }

  /** @returns {Question | null} */
  #ask() {
    const { brush, review, acceptsMove } = this.#session;
    if (brush) return this.#askForStones();
    if (review?.retry) return this.#askForRetry(review, review.retry);
    return acceptsMove ? askInOpening(this.#session) : null;
  }

  /** @returns {Question} */
  #askForStones() {
    const session = this.#session;
    const { brush, view } = session;
    const before = this.#beforeSetUp;
    const choices = [
      ...COLOURS.map((colour) => ({
        label: `${capitalise(colour)} stones`,
        choose: () => session.setBrush(colour),
        isPressed: brush === colour,
      })),
      { label: "Erase", choose: () => session.setBrush("empty"), isPressed: brush === "empty" },
      ...COLOURS.map((colour) => ({
        label: `${capitalise(colour)} to move`,
        choose: () => session.setUp([], "empty", colour),
        isPressed: view.to_move === colour,
      })),
      {
        label: "Clear",
        choose: () =>
          session.setUp(
            view.cells.map(({ point }) => point),
            "empty",
          ),
      },
      { label: "Cancel", choose: () => before && restoreSnapshot(session, before) },
      { label: "Done", choose: () => session.setBrush(null) },
    ];
    return { text: "Click a point to put a stone on it, or to take one off.", choices };
  }

  /**
   * @param {Review} review
   * @param {Retry} retry
   * @returns {Question}
   */
  #askForRetry(review, { index, attempt: tried }) {
    const session = this.#session;
    const { study } = session;
    const { colour, played, best } = review.judgements[index];
    const next = review.mistakes.find((later) => later > index);
    const showBest = () => {
      session.retry(index);
      this.#board.imagine(best.pv);
    };
    const choices = [
      { label: "Try again", choose: () => session.retry(index) },
      { label: "Show best", choose: showBest },
      { label: "Close", choose: () => session.retry(null) },
      ...(next === undefined ? [] : [{ label: "Next mistake", choose: () => session.retry(next) }]),
    ];
    if (!tried)
      return {
        text: `Find a better move for ${colour} than ${study.nameOf(played.pv[0])}.`,
        choices,
      };
    const { move, judgement } = tried;
    if (!judgement) return { text: `Judging ${study.nameOf(move)}…`, choices };
    const verdict = isMistake(judgement) ? `a ${verdictOf(judgement)}` : judgement.verdict;
    return {
      text: `${study.nameOf(move)} is ${verdict}: ${worthOf(judgement.played)} for ${colour}.`,
      choices,
    };
  }
}

/**
 * @param {Session} session
 * @returns {Question | null}
 */
function askInOpening(session) {
  const { opening, due } = session.view;
  const { phase, count, fifths } = opening;
  const own = session.afterSwaps(due);
  /** @type {(label: string, action: string) => Choice} */
  const choice = (label, action) => ({ label, choose: () => session.act(action) });
  switch (phase) {
    case "stone":
      return { text: askForStone(session.view), choices: [] };
    case "swap": {
      const choices = COLOURS.map((colour) =>
        choice(`Take ${colour}`, colour === own ? "stay" : "swap"),
      );
      if (opening.may_extend)
        choices.push(
          choice(
            opening.rule === "swap2" ? "Add two stones" : `Offer ${fifths} fifth moves`,
            "extend",
          ),
        );
      const offer =
        fifths > 0 && opening.rule !== "taraguchi"
          ? ` Black must offer ${counted(fifths, "fifth move")}.`
          : "";
      return { text: `${capitalise(own)} may swap colours.${offer}`, choices };
    }
    case "number": {
      const numbers = Array.from({ length: count }, (_, i) => String(i + 1));
      return {
        text: "How many fifth moves must black offer?",
        choices: numbers.map((n) => choice(n, n)),
      };
    }
    case "offer":
      return {
        text: `Offer ${counted(count, "more fifth move")}, no mirror image of another.`,
        choices: [],
      };
    case "keep":
      return { text: "Click the offer that black must play.", choices: [] };
    default:
      return null;
  }
}

/** @param {Session["view"]} view */
function askForStone({ to_move: colour, opening: { count, square, is_outside: isOutside } }) {
  const within = `${isOutside ? "outside" : "within"} the central ${square} × ${square} square`;
  const place = ["anywhere", "on the centre"][square] ?? within;
  return `Place a ${colour} stone ${place}.${count > 1 ? ` The same player places ${count - 1} more.` : ""}`;
}
