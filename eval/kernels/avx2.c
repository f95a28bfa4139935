#include "eval/kernels/kernels.h"

#include <stddef.h>

#if KERNELS_X86
#include <immintrin.h>

#define TARGET __attribute__((target("avx2")))
#define MULTIPLIES_BYTES
typedef __m256i Vector;
typedef __m256i Wide;
enum { LANES = 16, CHAINS = 2 };

TARGET static inline Vector load(const int16_t *from) {
    return _mm256_loadu_si256((const Vector *)from);
}

TARGET static inline Vector load_bytes(const int8_t *from) {
    return _mm256_cvtepi8_epi16(_mm_loadu_si128((const __m128i *)from));
}

TARGET static inline void store(int16_t *to, Vector a) {
    _mm256_storeu_si256((Vector *)to, a);
}

TARGET static inline Vector splat(int16_t value) {
    return _mm256_set1_epi16(value);
}

TARGET static inline Vector add(Vector a, Vector b) {
    return _mm256_add_epi16(a, b);
}

TARGET static inline Vector add_saturated(Vector a, Vector b) {
    return _mm256_adds_epi16(a, b);
}

TARGET static inline Vector subtract(Vector a, Vector b) {
    return _mm256_sub_epi16(a, b);
}

TARGET static inline Vector lower(Vector a, Vector b) {
    return _mm256_min_epi16(a, b);
}

TARGET static inline Vector higher(Vector a, Vector b) {
    return _mm256_max_epi16(a, b);
}

TARGET static inline Vector scale(Vector a, Vector b) {
    return _mm256_mulhrs_epi16(a, b);
}

TARGET static inline Vector splat_pair(int32_t pair) {
    return _mm256_set1_epi32(pair);
}

TARGET static inline Wide wide_zero(void) {
    return _mm256_setzero_si256();
}

TARGET static inline Wide wide_add(Wide a, Wide b) {
    return _mm256_add_epi32(a, b);
}

TARGET static inline Wide wide_subtract(Wide a, Wide b) {
    return _mm256_sub_epi32(a, b);
}

TARGET static inline Wide multiply_add(Wide total, Vector a, Vector b) {
    return _mm256_add_epi32(total, _mm256_madd_epi16(a, b));
}

// It never saturates. But GCC would regroup plain additions, and spill their terms.
TARGET static inline Wide gather_bytes(Wide total, Vector a, Vector b) {
    return _mm256_adds_epi16(total, _mm256_maddubs_epi16(a, b));
}

TARGET static inline Wide scale_gathered(Wide total, Vector steps) {
    return _mm256_madd_epi16(total, steps);
}

TARGET static inline int32_t wide_total(Wide a) {
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
    half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4e));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_shuffle_epi32(half, 0xb1)));
}

TARGET static inline Vector narrow(Wide a, Wide b) {
    // Packing works within each half, so the quarters need putting in order.
    return _mm256_permute4x64_epi64(
        _mm256_packs_epi32(_mm256_srai_epi32(a, DENSE_SHIFT), _mm256_srai_epi32(b, DENSE_SHIFT)),
        0xd8);
}

TARGET static inline Vector shift_down(Vector a, int bits) {
    return _mm256_srli_epi16(a, bits);
}

TARGET static inline Vector shift_up(Vector a, int bits) {
    return _mm256_slli_epi16(a, bits);
}

TARGET static inline Vector pack_bytes(Vector a, Vector b) {
    return _mm256_packus_epi16(a, b);
}

TARGET static inline Vector zip_first(Vector a, Vector b) {
    return _mm256_unpacklo_epi16(a, b);
}

TARGET static inline Vector zip_second(Vector a, Vector b) {
    return _mm256_unpackhi_epi16(a, b);
}

#include "eval/kernels/vector.inc"

const Kernels *kernels_avx2(void) {
    static const Kernels KERNELS = KERNELS_NAMED("avx2");
    return __builtin_cpu_supports("avx2") ? &KERNELS : NULL;
}
#else
const Kernels *kernels_avx2(void) {
    return NULL;
}
#endif
