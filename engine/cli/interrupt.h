// Ctrl-C, turned into brain_stop for as long as there are searches to stop.
#ifndef ENGINE_CLI_INTERRUPT_H
#define ENGINE_CLI_INTERRUPT_H

#include "engine/brain.h"

// Until interrupt_release, Ctrl-C stops these brains instead of ending the program.
void interrupt_catch(Brain *const *brains, int count);
void interrupt_release(void);

// Whether a Ctrl-C has ever been caught.
bool interrupt_happened(void);

#endif
