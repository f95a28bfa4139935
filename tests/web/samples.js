// Game files, made up for the tests and the measurements.

/** @param {number} x @param {number} y */
const sgfPoint = (x, y) => String.fromCharCode(97 + x, 97 + y);

/** 57 moves on four rows, of which no line holds three of a colour. As [x, y], from 0. */
const LONG_GAME = Array.from({ length: 57 }, (_, i) => [i % 15, 3 * Math.floor(i / 15)]);

export const LONG_MOVES = LONG_GAME.map(([x, y]) => String.fromCharCode(97 + x) + (y + 1));

/** Enough to lose a game with. */
export const SCATTERED_POINTS = ["a", "d", "l", "o"].flatMap((x) =>
  [1, 4, 12, 15].map((y) => x + y),
);

export const LONG_PSQ = [
  "Piskvorky 15x15, 11:11, 0",
  ...LONG_GAME.map(([x, y]) => `${x + 1},${y + 1},100`),
  "Anna\nBoris\n-1\n",
].join("\n");

/**
 * A study with forks at every depth and a comment on every tenth move. All its lines are legal:
 * move n lies on row 2n modulo 15, so that no two stones of a colour touch.
 * @param {number} moves How many it has in all.
 */
export function largeTree(moves) {
  const DEPTH = 15;
  let made = 0;
  /** @type {(depth: number, budget: number) => string} */
  const children = (depth, budget) => {
    const count = budget < DEPTH - depth ? Math.min(budget, 1) : Math.min(budget, 3);
    const shares = Array.from({ length: count }, (_, i) =>
      Math.floor((budget + count - 1 - i) / count),
    );
    return shares
      .map((share, i) => {
        const move = `${depth % 2 ? "W" : "B"}[${sgfPoint((depth + 5 * i) % 15, (2 * depth) % 15)}]`;
        const comment = ++made % 10 ? "" : `C[Move ${made} of the study.]`;
        return `(;${move}${comment}${children(depth + 1, share - 1)})`;
      })
      .join("");
  };
  return `(;GM[4]SZ[15]RU[4]${children(0, moves)})`;
}
