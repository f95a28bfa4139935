#include "eval/kernels/kernels.h"

#include <stddef.h>

#if KERNELS_X86
#include <immintrin.h>

#define TARGET __attribute__((target("sse4.1")))
#define MULTIPLIES_BYTES
typedef __m128i Vector;
typedef __m128i Wide;
enum { LANES = 8, CHAINS = 1 };

TARGET static inline Vector load(const int16_t *from) {
    return _mm_loadu_si128((const Vector *)from);
}

TARGET static inline Vector load_bytes(const int8_t *from) {
    return _mm_cvtepi8_epi16(_mm_loadl_epi64((const Vector *)from));
}

TARGET static inline void store(int16_t *to, Vector a) {
    _mm_storeu_si128((Vector *)to, a);
}

TARGET static inline Vector splat(int16_t value) {
    return _mm_set1_epi16(value);
}

TARGET static inline Vector add(Vector a, Vector b) {
    return _mm_add_epi16(a, b);
}

TARGET static inline Vector add_saturated(Vector a, Vector b) {
    return _mm_adds_epi16(a, b);
}

TARGET static inline Vector subtract(Vector a, Vector b) {
    return _mm_sub_epi16(a, b);
}

TARGET static inline Vector lower(Vector a, Vector b) {
    return _mm_min_epi16(a, b);
}

TARGET static inline Vector higher(Vector a, Vector b) {
    return _mm_max_epi16(a, b);
}

TARGET static inline Vector scale(Vector a, Vector b) {
    return _mm_mulhrs_epi16(a, b);
}

TARGET static inline Vector splat_pair(int32_t pair) {
    return _mm_set1_epi32(pair);
}

TARGET static inline Wide wide_zero(void) {
    return _mm_setzero_si128();
}

TARGET static inline Wide wide_add(Wide a, Wide b) {
    return _mm_add_epi32(a, b);
}

TARGET static inline Wide wide_subtract(Wide a, Wide b) {
    return _mm_sub_epi32(a, b);
}

TARGET static inline Wide multiply_add(Wide total, Vector a, Vector b) {
    return _mm_add_epi32(total, _mm_madd_epi16(a, b));
}

// It never saturates. But GCC would regroup plain additions, and spill their terms.
TARGET static inline Wide gather_bytes(Wide total, Vector a, Vector b) {
    return _mm_adds_epi16(total, _mm_maddubs_epi16(a, b));
}

TARGET static inline Wide scale_gathered(Wide total, Vector steps) {
    return _mm_madd_epi16(total, steps);
}

TARGET static inline int32_t wide_total(Wide a) {
    a = _mm_add_epi32(a, _mm_shuffle_epi32(a, 0x4e));
    return _mm_cvtsi128_si32(_mm_add_epi32(a, _mm_shuffle_epi32(a, 0xb1)));
}

TARGET static inline Vector narrow(Wide a, Wide b) {
    return _mm_packs_epi32(_mm_srai_epi32(a, DENSE_SHIFT), _mm_srai_epi32(b, DENSE_SHIFT));
}

TARGET static inline Vector shift_down(Vector a, int bits) {
    return _mm_srli_epi16(a, bits);
}

TARGET static inline Vector shift_up(Vector a, int bits) {
    return _mm_slli_epi16(a, bits);
}

TARGET static inline Vector pack_bytes(Vector a, Vector b) {
    return _mm_packus_epi16(a, b);
}

TARGET static inline Vector zip_first(Vector a, Vector b) {
    return _mm_unpacklo_epi16(a, b);
}

TARGET static inline Vector zip_second(Vector a, Vector b) {
    return _mm_unpackhi_epi16(a, b);
}

#include "eval/kernels/vector.inc"

const Kernels *kernels_sse41(void) {
    static const Kernels KERNELS = KERNELS_NAMED("sse4.1");
    return __builtin_cpu_supports("sse4.1") ? &KERNELS : NULL;
}
#else
const Kernels *kernels_sse41(void) {
    return NULL;
}
#endif
