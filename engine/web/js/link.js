// A position as a URL fragment: a move list or a board string, then any settings, as in
// #h8i9j10&rule=renju&size=20 and #5/5/2x2/3o1/5+b+freestyle&moves=a1b2.

import { Refusal } from "fivefold/binding.js";

/** @import { Table, View } from "fivefold/types.js" */

/** @typedef {Table & {opening: string, text: string}} Link The text is as Study.begin takes it. */

// A link means the same to everyone, whatever they last played.
const DEFAULTS = { rule: "freestyle", size: "15", opening: "free", moves: "", v: "1" };
// The second adds `opening`, and only a link that needs it says so.
const VERSIONS = ["1", "2"];

/**
 * @param {View} view
 * @returns {string} Without the "#".
 */
export function writeFragment({ rule, size, setup, moves, opening }) {
  const list = moves.join("");
  const parts = [];
  if (setup) {
    const [rows, side] = setup.split(" ");
    parts.push(`${rows.replaceAll("#", "%23")}+${side}+${rule}`, list && `moves=${list}`);
  } else if (list) {
    parts.push(list, rule !== DEFAULTS.rule && `rule=${rule}`);
    parts.push(size !== DEFAULTS.size && `size=${size}`);
  } else {
    parts.push(`rule=${rule}`, `size=${size}`);
    parts.push(opening.rule !== DEFAULTS.opening && `opening=${opening.rule}&v=2`);
  }
  return parts.filter(Boolean).join("&");
}

/**
 * @param {string} fragment Without the "#".
 * @returns {Link}
 */
export function readFragment(fragment) {
  if (fragment.includes("%00")) throw new Refusal("it holds a zero byte");
  const entries = new URLSearchParams(fragment);
  if (!VERSIONS.includes(entries.get("v") ?? DEFAULTS.v))
    throw new Refusal("it needs a newer version of Fivefold");
  const settings = { ...DEFAULTS };
  let position = "";
  for (const [key, value] of entries) {
    if (Object.hasOwn(settings, key)) Object.assign(settings, { [key]: value });
    else if (!value && !position) position = key;
    else throw new Refusal(`unknown setting '${key.slice(0, 40)}'`);
  }
  const { rule, size, opening, moves } = settings;
  return { rule, size, opening, text: `${position === "empty" ? "" : position} ${moves}`.trim() };
}

/**
 * Any page's address may end in something like "#a1", so a link has to be recognisably ours: by
 * this page's address, by the name Fivefold, or by a setting.
 * @param {string} text As pasted.
 * @returns {string | null} Its fragment, or null if it is no link.
 */
export function findFragment(text) {
  const [, page, fragment = ""] =
    /^\s*((?:https?|file):[^#]*|(?=#(?![^&]*\/)))(?:#(.*))?$/s.exec(text) ?? [];
  if (page === undefined) return null;
  const isHere = page === "" || page === location.href.split("#")[0];
  if (!isHere && !/fivefold/i.test(page) && !/(^|&)(rule|size)=|\+[bw]\+/.test(fragment))
    throw new Refusal("that is not a link to a Fivefold board");
  if (!/\w/.test(fragment)) throw new Refusal("the link holds no position");
  return fragment.trim();
}
