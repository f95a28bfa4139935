// Draws the figures of a tournament's report.html.

import { byId, data, draw, fillTable, keepDrawn, makeChoosable, makePager, nameCell } from "./dom.js";
import { percent, showWarnings, signed } from "./dom.js";
import { FAULTS, listOpening, showGames } from "./games.js";

/**
 * @typedef {{games: number, wins: number, losses: number, draws: number, score: number}} Tally
 * @typedef {Tally & {name: string, rank: ?number, elo: ?number, elo_error: ?number, group: ?number,
 *     faults: Record<string, number>, worst_overshoot_ms: number, mean_depth: ?number,
 *     mean_time_ms: ?number, as_black: Tally, as_white: Tally}} Engine
 * @typedef {Tally & {first: string, second: string, pairs: number[], elo: ?number,
 *     elo_low: number, elo_high: number, los: number}} Pairing
 * @typedef {{elo0: number, elo1: number, alpha: number, beta: number, model: string, llr: number,
 *     lower: number, upper: number, verdict: string, path: number[]}} Sprt
 * @typedef {{games: number, black_wins: number, white_wins: number, draws: number}} Colours
 * @typedef {Colours & {opening: string, lopsided: boolean}} Opening
 * @typedef {{rule: string, width: number, height: number, games: number, planned_games: number,
 *     warnings: string[], engines: Engine[], pairings: Pairing[], sprt: ?Sprt, colours: Colours,
 *     openings: Opening[]}} Summary
 * @typedef {import("./dom.js").Cell} Cell
 */

const OPENINGS_PER_PAGE = 10;

/** @type {{summary: Summary, names: string[]}} */
const { summary, names } = data;

function showHeading() {
  const title = names.length === 2 ? names.join(" vs ") : `Tournament of ${names.length} engines`;
  document.title = byId("title").textContent = title;
  const planned = summary.games < summary.planned_games ? ` of ${summary.planned_games}` : "";
  byId("subtitle").textContent =
    `${summary.games}${planned} games, ${summary.rule} on ${summary.width}×${summary.height}`;
  const match = summary.pairings[0];
  if (names.length !== 2 || !match || match.elo === null) return;
  byId("headline").textContent =
    `${match.first}: ${signed(match.elo)} Elo (95%: ${signed(match.elo_low)} to ` +
    `${signed(match.elo_high)}), likelihood of superiority ${percent(match.los)}. ` +
    `Pairs scoring 0, ½, 1, 1½ and 2: ${match.pairs.join(", ")}.`;
}

/**
 * @param {number} elo
 * @param {number} error
 * @param {number} reach the Elo at either end of the scale
 */
function errorBar(elo, error, reach) {
  const bar = draw(document.createElement("div"), "svg", { class: "bar", viewBox: "0 0 280 18" });
  const [low, middle, high] = [elo - error, elo, elo + error].map((v) => 140 + (134 * v) / reach);
  draw(bar, "line", { class: "axis", x1: 140, x2: 140, y1: 0, y2: 18 });
  draw(bar, "path", { class: "trace", d: `M${low} 4v10M${low} 9H${high}M${high} 4v10` });
  draw(bar, "circle", { class: "dot", cx: middle, cy: 9, r: 4 });
  return bar;
}

/**
 * A cell that a narrow screen does without.
 * @param {string | Node} content
 * @returns {Cell}
 */
function extra(content) {
  return { content, style: "extra" };
}

/** @param {Tally} tally */
function record({ wins, losses, draws }) {
  return `${wins}–${losses}–${draws}`;
}

function showRatings() {
  const { engines } = summary;
  const reach = Math.max(1, ...engines.map((e) => Math.abs(e.elo ?? 0) + (e.elo_error ?? 0)));
  const rows = engines.map(({ name, rank, elo, elo_error: error, ...tally }) => [
    String(rank ?? "–"),
    nameCell(name),
    ...(elo === null || error === null
      ? ["–", "–", extra("")]
      : [signed(elo), error.toFixed(1), extra(errorBar(elo, error, reach))]),
    tally.games ? percent(tally.score) : "–",
    ...[tally.games, tally.wins, tally.losses, tally.draws].map((count) => extra(String(count))),
  ]);
  const counts = ["Games", "Won", "Lost", "Drawn"].map(extra);
  fillTable("ratings", ["#", nameCell("Engine"), "Elo", "±", extra(""), "Score", ...counts], rows);
  const groups = new Set(engines.map((engine) => engine.group).filter((group) => group !== null));
  byId("ratings-note").textContent = [
    groups.size > 0 && "Ratings average 0. ± is the 95% interval, from whole game pairs.",
    groups.size > 1 && `No games link the ${groups.size} groups here, so each has its own ranks.`,
    engines.some(({ rank }) => rank === null) && "An engine without a whole pair has no rank; it is listed by score.",
  ].filter(Boolean).join(" ");
}

/**
 * A, B, ... Z, AA: a number could be taken for a rank.
 * @param {number} index
 * @returns {string}
 */
function label(index) {
  return (index < 26 ? "" : label(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

function showCrossTable() {
  /** @type {Map<string, Cell>} */
  const cells = new Map();
  for (const { first, second, wins, losses, draws, elo } of summary.pairings) {
    for (const sign of [1, -1]) {
      const [won, lost] = sign > 0 ? [wins, losses] : [losses, wins];
      cells.set(JSON.stringify(sign > 0 ? [first, second] : [second, first]), {
        content: `${won}–${lost}–${draws}`,
        style: ["bad", "", "good"][Math.sign(won - lost) + 1],
        title: elo === null ? "" : `${signed(sign * elo)} Elo`,
      });
    }
  }
  const ranked = summary.engines.map((engine) => engine.name);
  const rows = ranked.map((name, i) => [
    nameCell(`${label(i)}. ${name}`),
    ...ranked.map((other) => cells.get(JSON.stringify([name, other])) ?? "·"),
  ]);
  fillTable("cross", [nameCell(""), ...ranked.map((name, i) => ({ content: label(i), title: name }))], rows);
}

/** @param {Colours} colours */
function blackScore({ games: count, black_wins: wins, draws }) {
  return (wins + draws / 2) / (count || 1);
}

function showColours() {
  const { colours } = summary;
  byId("colours-text").textContent = colours.games
    ? `Black won ${colours.black_wins} and white ${colours.white_wins}, with ${colours.draws} drawn: ` +
      `${percent(blackScore(colours))} for black.`
    : "";
  const rows = summary.engines.map(({ name, as_black: black, as_white: white }) => [
    nameCell(name),
    ...[black, white].flatMap((tally) => [record(tally), extra(tally.games ? percent(tally.score) : "–")]),
  ]);
  fillTable("colours", [nameCell("Engine"), "As black", extra("Score"), "As white", extra("Score")], rows);
}

function showOpenings() {
  const { openings } = summary;
  byId("openings-section").hidden = openings.every(({ opening }) => !opening);
  const lead = (/** @type {Opening} */ o) => Math.abs(o.black_wins - o.white_wins) / Math.sqrt(o.games);
  const sorted = openings
    .map((opening, index) => ({ ...opening, index }))
    .sort((a, b) => Number(b.lopsided) - Number(a.lopsided) || lead(b) - lead(a));
  byId("openings-text").textContent =
    `${sorted.filter((opening) => opening.lopsided).length} of ${sorted.length} are lopsided.`;
  makePager("openings", OPENINGS_PER_PAGE, (/** @type {typeof sorted} */ shown) => {
    const rows = shown.map((o) => [
      nameCell(o.opening || "none"),
      ...[o.black_wins, o.white_wins, o.draws].map(String),
      extra(percent(blackScore(o))),
      { content: o.lopsided ? "lopsided" : "", style: "bad" },
    ]);
    const heading = [nameCell("Opening"), "Black", "White", "Drawn", extra("For black"), ""];
    fillTable("openings", heading, rows).forEach((row, i) =>
      makeChoosable(row, () => {
        listOpening(shown[i].index, shown[i].opening || "none");
        byId("games-section").scrollIntoView();
      }),
    );
  })(sorted);
}

function showEffort() {
  const rows = summary.engines.map(({ name, mean_depth: depth, mean_time_ms: time, worst_overshoot_ms: late }) => [
    nameCell(name),
    depth?.toFixed(1) ?? "–",
    time === null ? "–" : `${time.toFixed(time < 10 ? 1 : 0)} ms`,
    `${late} ms`,
  ]);
  fillTable("effort", [nameCell("Engine"), "Mean depth", "Mean time", "Worst overshoot"], rows);
}

function showFaults() {
  const kinds = FAULTS.filter((fault) => summary.engines.some((engine) => engine.faults[fault]));
  const rows = summary.engines.map(({ name, faults }) => [
    nameCell(name),
    ...kinds.map((fault) => ({ content: String(faults[fault]), style: faults[fault] ? "bad" : "" })),
  ]);
  const heading = kinds.map((fault) => fault[0].toUpperCase() + fault.slice(1));
  if (kinds.length) fillTable("faults", [nameCell("Engine"), ...heading], rows);
  byId("faults-note").textContent = kinds.length ? "Games lost by each fault." : "No game ended in a fault.";
}

/**
 * @param {Sprt} sprt
 * @param {number} width
 */
function drawSprt({ elo0, elo1, model, llr, lower, upper, path }, width) {
  const chart = byId("sprt");
  const unit = model === "normalized" ? "nElo" : "Elo";
  const [left, right, top, bottom] = [50, width - 8, 25, 220];
  const [least, most] = [Math.min(lower, llr), Math.max(upper, llr)];
  const height = (/** @type {number} */ v) => top + ((bottom - top) * (most - v)) / (most - least);
  for (const { value, style, caption, offset } of [
    { value: upper, style: "good", caption: `H1: ${elo1} ${unit}`, offset: -7 },
    { value: 0, style: "note", caption: "", offset: 0 },
    { value: lower, style: "bad", caption: `H0: ${elo0} ${unit}`, offset: 17 },
  ]) {
    const group = draw(chart, "g", { class: style, transform: `translate(0 ${height(value)})` });
    draw(group, "line", { class: value ? "bound" : "axis", x1: left, x2: right });
    draw(group, "text", { x: left - 8, y: 4, "text-anchor": "end" }, value.toFixed(2));
    draw(group, "text", { x: left, y: offset }, caption);
  }
  const points = [0, ...path].map(
    (value, pair) => `${left + ((right - left) * pair) / (path.length || 1)},${height(value)}`,
  );
  draw(chart, "polyline", { class: "trace", points: points.join(" ") });
  draw(chart, "text", { x: right, y: bottom + 25, "text-anchor": "end" }, `${path.length} pairs`);
}

/** @param {Sprt} sprt */
function showSprt(sprt) {
  const { alpha, beta, llr, verdict, path } = sprt;
  byId("sprt-section").hidden = false;
  byId("sprt-text").textContent =
    `${verdict === "undecided" ? "Undecided" : `${verdict} accepted`} after ${path.length} ` +
    `pairs, with a log-likelihood ratio of ${llr.toFixed(2)} (α = ${alpha}, β = ${beta}).`;
  keepDrawn(byId("sprt"), (width) => drawSprt(sprt, width));
}

showHeading();
showWarnings(summary.warnings);
showRatings();
if (summary.sprt) showSprt(summary.sprt);
showCrossTable();
showColours();
showOpenings();
showEffort();
showFaults();
showGames();
