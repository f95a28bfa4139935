// For programs that use brain.h and its os_now_us. Our own files include the three by name.
#ifndef ENGINE_OS_OS_H
#define ENGINE_OS_OS_H

#include "engine/os/clock.h"
#include "engine/os/memory.h"
#include "engine/os/thread.h"

#endif
