// The clock.
#ifndef ENGINE_OS_CLOCK_H
#define ENGINE_OS_CLOCK_H

#include <stdint.h>

// Wall time from an arbitrary start; never runs backwards.
int64_t os_now_us(void);
void os_sleep_ms(int ms);

#endif
