// The values that the modules exchange. A point is such as "h8", with row 1 at the top whatever the
// page shows, or "pass". A node is the number by which the engine knows it: see bridge.h.

/** @typedef {"black" | "white"} Colour */
/**
 * @typedef {Colour | "both" | "study"} Human The colour with which the person began, the engine
 *   having the other; or else why the engine has none.
 */

/** @typedef {{rule: string, size: string}} Table The size is as "15" or "20x15". */

/**
 * @typedef {object} GameFile
 * @property {number} id
 * @property {string} name "" for pasted text.
 * @property {Uint8Array} bytes
 * @property {Contents} contents
 *
 * @typedef {object} Contents
 * @property {({black: string, white: string, moves: number} | string)[]} games A string says why
 *   that game cannot be read.
 * @property {boolean} has_more Whether the file goes on beyond the limit.
 *
 * @typedef {Table & {file: number, name: string, index: number, hasCompany: boolean}} Source The
 *   file that a tree came from, and what holds for its games where they do not say.
 */

/**
 * @typedef {object} Cell
 * @property {string} point
 * @property {Colour | "dead" | null} stone
 * @property {number} number Of the move; 0 for none.
 * @property {string | null} foul Why black may not play here.
 * @property {string | null} label A file's label or mark.
 * @property {boolean} is_allowed Whether an opening under way takes this point now.
 */

/**
 * @typedef {object} Opening See OpeningTask in engine/game/opening.h.
 * @property {string} rule
 * @property {string | null} name Of the first three moves.
 * @property {"stone" | "swap" | "number" | "offer" | "keep" | null} phase Null when it is over.
 * @property {number} count
 * @property {number} square
 * @property {boolean} is_outside
 * @property {boolean} may_extend
 * @property {boolean} may_pass
 * @property {boolean} is_swapped Whether the players have exchanged the colours they began with.
 * @property {number} fifths
 * @property {string[]} offers
 * @property {string[]} actions All so far.
 */

/**
 * @typedef {object} View The node shown, as the engine judges it.
 * @property {number} revision Changes with the Outline.
 * @property {number} node
 * @property {number} depth Its place in the line.
 * @property {string} rule
 * @property {string} size
 * @property {number} width
 * @property {number} height
 * @property {string} setup The board string that the moves start from, or "" for an empty board.
 * @property {string[]} moves
 * @property {string} position The board string after them.
 * @property {Colour} to_move
 * @property {Colour} due The colour with which the player who is to act began.
 * @property {"playing" | "black_won" | "white_won" | "draw"} status
 * @property {string | null} foul The foul that lost the game.
 * @property {string[]} run The winning row, from end to end.
 * @property {string} comment
 * @property {string[]} next The moves that the tree has here.
 * @property {number[]} siblings The node and its alternatives.
 * @property {Opening} opening
 * @property {Cell[]} cells Row by row from the top left.
 */

/**
 * @typedef {object} Outline
 * @property {string} black The player of the line, or "".
 * @property {string} white
 * @property {boolean} is_main Whether the line is the main one.
 * @property {Step[]} line From the root through the node shown to an end.
 * @property {Entry[]} entries The tree, in reading order.
 *
 * @typedef {Pick<View, "node" | "position" | "to_move" | "due"> & Pick<Entry, "move" | "number">} Step
 *
 * @typedef {object} Entry
 * @property {number} node
 * @property {number} level 0 on the main line, 1 in its variations, and so on.
 * @property {number} number Of its move, or of the last one before it.
 * @property {string | null} move
 * @property {string | null} choice An action of the opening that is no move.
 * @property {boolean} sets_stones
 * @property {string} comment
 * @property {string[]} [preview] The next moves, if it stands for a folded variation.
 */

/**
 * @typedef {object} Line From the view of the side to move.
 * @property {number} win_rate
 * @property {"win" | "loss" | null} proven
 * @property {number | null} plies To the proven end.
 * @property {string[]} pv
 */

/** @typedef {{depth: number, nodes: number, time_ms: number, lines: Line[]}} Report */
/** @typedef {{colour: Colour, verdict: string, played: Line, best: Line}} Judgement */
/** @typedef {{result: string, line: string[]}} Solution A "win" or a "loss" is the mover's. */
/** @typedef {{nodes: number, time_ms: number, kernel: string, version: string}} Bench */

/**
 * @typedef {{board: string, level: string, seed: number, turnMs: number}} Turn
 * @typedef {(Turn & {kind: "search", lines: number, analyse: boolean})
 *   | (Turn & {kind: "decide", opening: string, actions: string})
 *   | {kind: "judge", board: string, move: string} | {kind: "solve", board: string, turnMs: number}
 *   | {kind: "bench"}} Errand A call for the worker to make.
 *
 * @typedef {{type: "start", wasm: Uint8Array<ArrayBuffer>, bindingUrl: string}
 *   | {type: "work", errand: Errand} | {type: "stop"}} ToWorker
 * @typedef {{type: "progress", report: Report} | {type: "done", result: unknown}
 *   | {type: "failed", cause: string}} FromWorker
 */

/**
 * @typedef {object} Spot What to draw on a point.
 * @property {string} point
 * @property {string} name What the page calls it.
 * @property {Colour | "dead" | null} stone
 * @property {boolean} isFaint Whether the stone is only imagined.
 * @property {"last" | "winning" | "forbidden" | "best" | "candidate" | "hint" | "note" | "next"
 *   | "allowed" | "given" | null} mark
 * @property {string} text
 * @property {string} description All of the above in words, the name first.
 */

/**
 * @typedef {object} Scene
 * @property {number} width
 * @property {number} height
 * @property {Spot[]} spots Row by row from the top left.
 * @property {Colour | null} shadow The stone under the pointer; null when no one may move.
 */

/**
 * @typedef {object} Renderer A way to show the board. It keeps nothing of the game.
 * @property {(scene: Scene) => void} draw
 * @property {() => void} remove
 *
 * @typedef {(host: HTMLElement, choose: (point: string) => void) => Renderer} RendererFactory
 */

export {};
