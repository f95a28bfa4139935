#include "eval/kernels/kernels.h"

#include <stddef.h>

#if KERNELS_X86
#include <immintrin.h>

#define TARGET __attribute__((target("avx512f,avx512bw,avx512vnni")))
#define MULTIPLIES_BYTES
typedef __m512i Vector;
// As __m512i, whose lanes are wider, GCC copies a total between registers at every step.
typedef int32_t Wide __attribute__((vector_size(64)));
enum { LANES = 32, CHAINS = 4 };

TARGET static inline Vector load(const int16_t *from) {
    return _mm512_loadu_si512((const Vector *)from);
}

TARGET static inline Vector load_bytes(const int8_t *from) {
    return _mm512_cvtepi8_epi16(_mm256_loadu_si256((const __m256i *)from));
}

TARGET static inline void store(int16_t *to, Vector a) {
    _mm512_storeu_si512((Vector *)to, a);
}

TARGET static inline Vector splat(int16_t value) {
    return _mm512_set1_epi16(value);
}

TARGET static inline Vector add(Vector a, Vector b) {
    return _mm512_add_epi16(a, b);
}

TARGET static inline Vector add_saturated(Vector a, Vector b) {
    return _mm512_adds_epi16(a, b);
}

TARGET static inline Vector subtract(Vector a, Vector b) {
    return _mm512_sub_epi16(a, b);
}

TARGET static inline Vector lower(Vector a, Vector b) {
    return _mm512_min_epi16(a, b);
}

TARGET static inline Vector higher(Vector a, Vector b) {
    return _mm512_max_epi16(a, b);
}

TARGET static inline Vector scale(Vector a, Vector b) {
    return _mm512_mulhrs_epi16(a, b);
}

TARGET static inline Vector splat_pair(int32_t pair) {
    return _mm512_set1_epi32(pair);
}

TARGET static inline Wide wide_zero(void) {
    return (Wide){0};
}

TARGET static inline Wide wide_add(Wide a, Wide b) {
    return (Wide)_mm512_add_epi32((Vector)a, (Vector)b);
}

TARGET static inline Wide wide_subtract(Wide a, Wide b) {
    return (Wide)_mm512_sub_epi32((Vector)a, (Vector)b);
}

TARGET static inline Wide multiply_add(Wide total, Vector a, Vector b) {
    return (Wide)_mm512_dpwssd_epi32((Vector)total, a, b);
}

TARGET static inline Wide gather_bytes(Wide total, Vector a, Vector b) {
    return (Wide)_mm512_dpbusd_epi32((Vector)total, a, b);
}

TARGET static inline Wide scale_gathered(Wide total, Vector steps) {
    return total * ((Wide)steps >> 16);
}

TARGET static inline int32_t wide_total(Wide a) {
    __m256i folded = _mm256_add_epi32(_mm512_castsi512_si256((Vector)a),
                                      _mm512_extracti64x4_epi64((Vector)a, 1));
    __m128i half =
        _mm_add_epi32(_mm256_castsi256_si128(folded), _mm256_extracti128_si256(folded, 1));
    half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4e));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_shuffle_epi32(half, 0xb1)));
}

TARGET static inline Vector narrow(Wide a, Wide b) {
    // Packing works within each quarter, so the eighths need putting in order.
    Vector order = _mm512_set_epi64(7, 5, 3, 1, 6, 4, 2, 0);
    Vector packed = _mm512_packs_epi32((Vector)(a >> DENSE_SHIFT), (Vector)(b >> DENSE_SHIFT));
    return _mm512_permutexvar_epi64(order, packed);
}

TARGET static inline Vector shift_down(Vector a, int bits) {
    return _mm512_srli_epi16(a, bits);
}

TARGET static inline Vector shift_up(Vector a, int bits) {
    return _mm512_slli_epi16(a, bits);
}

TARGET static inline Vector pack_bytes(Vector a, Vector b) {
    return _mm512_packus_epi16(a, b);
}

TARGET static inline Vector zip_first(Vector a, Vector b) {
    return _mm512_unpacklo_epi16(a, b);
}

TARGET static inline Vector zip_second(Vector a, Vector b) {
    return _mm512_unpackhi_epi16(a, b);
}

#include "eval/kernels/vector.inc"

const Kernels *kernels_avx512(void) {
    static const Kernels KERNELS = KERNELS_NAMED("avx512-vnni");
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni") ? &KERNELS
                                                                                      : NULL;
}
#else
const Kernels *kernels_avx512(void) {
    return NULL;
}
#endif
