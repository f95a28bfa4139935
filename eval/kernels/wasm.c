#include "eval/kernels/kernels.h"

#include <stddef.h>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>

#define TARGET
typedef v128_t Vector;
typedef v128_t Wide;
enum { LANES = 8, CHAINS = 1 };

TARGET static inline Vector load(const int16_t *from) {
    return wasm_v128_load(from);
}

TARGET static inline Vector load_bytes(const int8_t *from) {
    return wasm_i16x8_load8x8(from);
}

TARGET static inline void store(int16_t *to, Vector a) {
    wasm_v128_store(to, a);
}

TARGET static inline Vector splat(int16_t value) {
    return wasm_i16x8_splat(value);
}

TARGET static inline Vector add(Vector a, Vector b) {
    return wasm_i16x8_add(a, b);
}

TARGET static inline Vector add_saturated(Vector a, Vector b) {
    return wasm_i16x8_add_sat(a, b);
}

TARGET static inline Vector subtract(Vector a, Vector b) {
    return wasm_i16x8_sub(a, b);
}

TARGET static inline Vector lower(Vector a, Vector b) {
    return wasm_i16x8_min(a, b);
}

TARGET static inline Vector higher(Vector a, Vector b) {
    return wasm_i16x8_max(a, b);
}

TARGET static inline Vector scale(Vector a, Vector b) {
    return wasm_i16x8_q15mulr_sat(a, b);
}

TARGET static inline Vector splat_pair(int32_t pair) {
    return wasm_i32x4_splat(pair);
}

TARGET static inline Wide wide_zero(void) {
    return wasm_i32x4_splat(0);
}

TARGET static inline Wide wide_add(Wide a, Wide b) {
    return wasm_i32x4_add(a, b);
}

TARGET static inline Wide wide_subtract(Wide a, Wide b) {
    return wasm_i32x4_sub(a, b);
}

TARGET static inline Wide multiply_add(Wide total, Vector a, Vector b) {
    return wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(a, b));
}

TARGET static inline int32_t wide_total(Wide a) {
    a = wide_add(a, wasm_i32x4_shuffle(a, a, 2, 3, 0, 1));
    return wasm_i32x4_extract_lane(wide_add(a, wasm_i32x4_shuffle(a, a, 1, 0, 3, 2)), 0);
}

TARGET static inline Vector narrow(Wide a, Wide b) {
    return wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(a, DENSE_SHIFT), wasm_i32x4_shr(b, DENSE_SHIFT));
}

TARGET static inline Vector shift_down(Vector a, int bits) {
    return wasm_u16x8_shr(a, bits);
}

TARGET static inline Vector shift_up(Vector a, int bits) {
    return wasm_i16x8_shl(a, bits);
}

TARGET static inline Vector pack_bytes(Vector a, Vector b) {
    return wasm_u8x16_narrow_i16x8(a, b);
}

TARGET static inline Vector zip_first(Vector a, Vector b) {
    return wasm_i16x8_shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

TARGET static inline Vector zip_second(Vector a, Vector b) {
    return wasm_i16x8_shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

#include "eval/kernels/vector.inc"

const Kernels *kernels_wasm(void) {
    static const Kernels KERNELS = KERNELS_NAMED("wasm-simd");
    return &KERNELS;
}
#else
const Kernels *kernels_wasm(void) {
    return NULL;
}
#endif
