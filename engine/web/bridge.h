// What passes between the engine and the page. Arguments are numbers and terminated UTF-8 strings.
// A reply is JSON, of a type in js/types.js or else {"error": cause}, and lasts until the next
// call. A call that replies with an error has changed nothing.
#ifndef ENGINE_WEB_BRIDGE_H
#define ENGINE_WEB_BRIDGE_H

#include "engine/formats/notation.h"
#include "engine/game/tree.h"

#ifdef __wasm__
#define IMPORTED(name) __attribute__((import_module("host"), import_name(name)))
#define EXPORTED(name) __attribute__((export_name(name)))
#else
#define IMPORTED(name)
#define EXPORTED(name)
#endif

// ---- The study: one game tree, a line through it, and the node of that line which is shown.
// The page knows a node by its address, which holds until another tree is opened. A path names one
// for longer: it lists which child to take at each node, as in "0 0 2". Unless it says otherwise,
// each call replies with a View.

// Where row 1 is in messages and in pasted moves.
EXPORTED("set_origin") void web_set_origin(Origin origin);

// Opens a tree of one line: a move list, or a board string that moves may follow.
EXPORTED("begin")
const char *web_begin(const char *rule, const char *size, const char *opening, const char *text);

// Replies with the `rule` that an opening rule is usually played under.
EXPORTED("usual_rule") const char *web_usual_rule(const char *opening);

// Opens what web_write wrote as "sgf".
EXPORTED("restore") const char *web_restore(const char *rule, const char *sgf);

// Opens a tree without moves from the position shown, with `stone` on these points.
EXPORTED("set_up") const char *web_set_up(const char *points, Stone stone, Stone to_move);

// Fails when the line would end earlier under that rule.
EXPORTED("set_rule") const char *web_set_rule(const char *rule);

EXPORTED("go") const char *web_go(TreeNode *node);
EXPORTED("follow") const char *web_follow(const char *path);

// Goes to the child that has this action, and adds one if need be. See course_read_action.
EXPORTED("act") const char *web_act(const char *action);

// These three work on the node shown.
EXPORTED("promote") const char *web_promote(void);
EXPORTED("remove") const char *web_remove(void);
EXPORTED("comment") const char *web_comment(const char *text);

// Replies with an Outline.
EXPORTED("outline") const char *web_outline(void);

// Replies with the `path` of a node.
EXPORTED("path") const char *web_path(const TreeNode *node);

// ---- Files. `name` is "" for pasted text. The rule, the size and the encoding, which may be "",
// hold where the input does not give its own. The bytes are terminated too, and may be changed.

// Replies with the Contents.
EXPORTED("list")
const char *web_list(const char *rule, const char *size, const char *encoding, const char *name,
                     char *bytes, size_t length);

// Opens the game with this index, at the end of its main line. The View has `notes` too.
EXPORTED("open")
const char *web_open(const char *rule, const char *size, const char *encoding, const char *name,
                     char *bytes, size_t length, int index);

// Replies with the `address` and `length` of a file, and its `notes`: the tree as "sgf" or "lib",
// or the line as "psq". The names, which may be "", stand in where the tree has none.
EXPORTED("write") const char *web_write(const char *format, const char *black, const char *white);

// ---- The worker. Positions are board strings.

// Hands over a Report in the course of a search.
IMPORTED("progress") void host_progress(const char *report);

// Replies with a Report. See BrainOptions and BrainLimits.
EXPORTED("search")
const char *web_search(const char *board, const char *level, unsigned seed, int turn_ms, int lines,
                       bool analyse);

// Replies with the engine's next `actions` in an opening, which so far has had these.
EXPORTED("decide")
const char *web_decide(const char *board, const char *level, unsigned seed, int turn_ms,
                       const char *opening, const char *actions);

// Replies with the Judgement of a move.
EXPORTED("judge") const char *web_judge(const char *board, const char *move);

// Replies with a Solution.
EXPORTED("solve") const char *web_solve(const char *board, int time_ms);

// Replies with a Bench.
EXPORTED("bench") const char *web_bench(void);

// Ends the search under way.
EXPORTED("stop") void web_stop(void);

#endif
