// The form of a proof as a game tree, which docs/proofs.md describes.
#ifndef ENGINE_PROOF_FORMAT_H
#define ENGINE_PROOF_FORMAT_H

// The root's property that marks a proof, and its value.
#define PROOF_MARK "XP"
#define PROOF_VERSION "1"

// A move of the winner's may give its position a number, or stand for the one with that number.
#define PROOF_NUMBER "XN"
#define PROOF_SAME_AS "XT"

enum { PROOF_MAX_NODES = 8000000 };

#endif
