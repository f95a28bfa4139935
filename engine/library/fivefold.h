/* Fivefold, a gomoku and renju engine. Build with `pkg-config --cflags --libs fivefold`.
 *
 * An engine answers the JSON requests of `fivefold serve`, such as
 *     {"command":"analyze","position":"h8i9","nodes":5000}
 * Engines work side by side, on one copy of the weights. The library prints nothing and never ends
 * the program. Strings are UTF-8. */
#ifndef FIVEFOLD_H
#define FIVEFOLD_H

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Fivefold Fivefold;

/* NULL when out of memory. */
Fivefold *fivefold_create(void);

/* No request may be under way. `engine` may be NULL. */
void fivefold_destroy(Fivefold *engine);

/* Waits for the request's last reply, and returns it for the caller to give to fivefold_free. A bad
 * request, NULL arguments included, gets a reply with an "error". NULL only when out of memory.
 * Requests that several threads put to one engine take turns. */
char *fivefold_request(Fivefold *engine, const char *json);

/* The same, and `listener` gets each earlier reply: the depths of "progress": true, or the moves of
 * a review. It runs on a thread of the library, and of this engine's functions it may call only
 * fivefold_stop. `reply` lasts until it returns. */
typedef void FivefoldListener(const char *reply, void *context);
char *fivefold_request_each(Fivefold *engine, const char *json, FivefoldListener *listener,
                            void *context);

/* From any thread: ends the request under way, if there is one, with its best so far. */
void fivefold_stop(Fivefold *engine);

/* `reply` may be NULL. */
void fivefold_free(char *reply);

/* As "1.1.0". */
const char *fivefold_version(void);

#ifdef __cplusplus
}
#endif

#endif
