// Games going out: saved files and the clipboard.

import { byId, capitalise, create } from "fivefold/dom.js";
import { attempt, showError, showNotice, showOutcome } from "fivefold/messages.js";

/** @import { Address } from "fivefold/address.js" */
/** @import { Session } from "fivefold/session.js" */
/** @import { Colour } from "fivefold/types.js" */

// Long enough for any browser to have begun the download.
const DOWNLOAD_MS = 60000;

/**
 * @param {Session} session
 * @param {Address} address
 */
export function listenForOutput(session, address) {
  for (const format of ["sgf", "psq", "lib"])
    byId(`save-${format}`).addEventListener("click", () =>
      attempt(() => save(session, format), `Cannot save as ${format}`),
    );
  byId("copy-link").addEventListener("click", () => copy(address.link.href, "link"));
  byId("copy-board").addEventListener("click", () => copy(session.view.position, "board string"));
  byId("copy-moves").addEventListener("click", () => {
    const { setup, moves } = session.view;
    if (setup) showError("A move list cannot hold set-up stones: copy the link");
    else copy(session.study.namesOf(moves).replaceAll(" ", "") || "empty", "move list");
  });
}

/**
 * @param {Session} session
 * @param {string} format
 */
function save(session, format) {
  const { study, engineColour } = session;
  /** @param {Colour} colour */
  const playerOf = (colour) => (colour === engineColour ? "Fivefold" : capitalise(colour));
  const players = engineColour ? [playerOf("black"), playerOf("white")] : [];
  const { bytes, notes } = study.write(format, ...players);
  const href = URL.createObjectURL(new Blob([bytes]));
  const download = `${stemOf(session)}.${format}`;
  create("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  showOutcome(`Saved ${download}`, notes);
}

/**
 * After the file that it came from, or else after the time: "fivefold-2026-03-14-153000".
 * @param {Session} session
 */
function stemOf({ source }) {
  if (source?.name)
    return (
      source.name.replace(/(?<=.)\.[^.]*$/, "") + (source.hasCompany ? `-${source.index + 1}` : "")
    );
  // Swedes write dates as ISO 8601 does, and this one is in local time.
  return `fivefold-${new Date().toLocaleString("sv").replace(" ", "-").replaceAll(":", "")}`;
}

/**
 * @param {string} text
 * @param {string} what
 */
async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    showNotice(`Copied the ${what}`);
  } catch {
    // A page served without HTTPS has no clipboard.
    const field = /** @type {HTMLTextAreaElement} */ (byId("position"));
    field.value = text;
    field.select();
    showNotice(`The ${what} is selected, ready to copy`);
  }
}
