// A review's graph, and its list of mistakes.

import { byId, counted, create, setAttribute, setText } from "fivefold/dom.js";
import { drawGraph, movesAt } from "fivefold/graph.js";
import { attempt } from "fivefold/messages.js";
import { blacksPercent, verdictOf } from "fivefold/score.js";

/** @import { Review } from "fivefold/review.js" */
/** @import { Session } from "fivefold/session.js" */

const graph = byId("graph");
const list = byId("mistakes");

export class ReviewPanel {
  #session;
  /** @type {{review: Review | null, corner: string}} What the rows were made for. */
  #listed = { review: null, corner: "" };

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    graph.addEventListener("click", (event) => {
      const moves = session.review?.moves ?? [];
      const count = movesAt(graph, event, moves.length);
      attempt(() => session.go(count > 0 ? moves[count - 1].node : moves[0]?.before.node));
    });
  }

  draw() {
    const { review, view, study } = this.#session;
    byId("reviewed").hidden = !review;
    const corner = study.nameOf("a1");
    if (this.#listed.review !== review || this.#listed.corner !== corner) list.replaceChildren();
    this.#listed = { review, corner };
    if (!review) return;

    const { judgements, moves, mistakes } = review;
    const shown = review.movesTo(view.node);
    drawGraph(graph, judgements, moves.length, shown);
    const progress = review.isComplete ? "" : `${judgements.length} of `;
    const summary = `${progress}${counted(moves.length, "move")}, ${counted(mistakes.length, "mistake")}`;
    setText(byId("review-summary"), summary);
    mistakes.forEach((index, rank) => {
      const row = list.children[rank] ?? list.appendChild(this.#createRow(review, index));
      setAttribute(
        row,
        "aria-current",
        index === (review.retry?.index ?? shown - 1) ? "true" : null,
      );
    });
  }

  /**
   * @param {Review} review
   * @param {number} index
   */
  #createRow({ moves, judgements }, index) {
    const session = this.#session;
    const { node, move, number } = moves[index];
    const judgement = judgements[index];
    const { colour, best, played } = judgement;
    const show = create(
      "button",
      { title: "Black’s win rate before and after" },
      create("i", { "data-stone": colour, role: "img", "aria-label": colour }),
      `${number}. ${session.study.nameOf(move)} `,
      create("b", {}, verdictOf(judgement)),
      create("small", {}, ` ${blacksPercent(best, colour)}→${blacksPercent(played, colour)}%`),
    );
    const retry = create("button", { "aria-label": `Retry move ${number}` }, "Retry");
    show.addEventListener("click", () => attempt(() => session.go(node)));
    retry.addEventListener("click", () => {
      attempt(() => session.retry(index));
      byId("status").scrollIntoView({ block: "nearest" });
    });
    return create("li", { class: judgement.verdict }, show, retry);
  }
}
