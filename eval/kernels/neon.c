#include "eval/kernels/kernels.h"

#include <stddef.h>

#if defined(__aarch64__) && defined(__AARCH64EL__)
#include <arm_neon.h>

#define TARGET
typedef int16x8_t Vector;
typedef int32x4_t Wide;
enum { LANES = 8, CHAINS = 1 };

TARGET static inline Vector load(const int16_t *from) {
    return vld1q_s16(from);
}

TARGET static inline Vector load_bytes(const int8_t *from) {
    return vmovl_s8(vld1_s8(from));
}

TARGET static inline void store(int16_t *to, Vector a) {
    vst1q_s16(to, a);
}

TARGET static inline Vector splat(int16_t value) {
    return vdupq_n_s16(value);
}

TARGET static inline Vector add(Vector a, Vector b) {
    return vreinterpretq_s16_u16(vaddq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)));
}

TARGET static inline Vector add_saturated(Vector a, Vector b) {
    return vqaddq_s16(a, b);
}

TARGET static inline Vector subtract(Vector a, Vector b) {
    return vreinterpretq_s16_u16(vsubq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)));
}

TARGET static inline Vector lower(Vector a, Vector b) {
    return vminq_s16(a, b);
}

TARGET static inline Vector higher(Vector a, Vector b) {
    return vmaxq_s16(a, b);
}

TARGET static inline Vector scale(Vector a, Vector b) {
    return vqrdmulhq_s16(a, b);
}

TARGET static inline Vector splat_pair(int32_t pair) {
    return vreinterpretq_s16_s32(vdupq_n_s32(pair));
}

TARGET static inline Wide wide_zero(void) {
    return vdupq_n_s32(0);
}

TARGET static inline Wide wide_add(Wide a, Wide b) {
    return vreinterpretq_s32_u32(vaddq_u32(vreinterpretq_u32_s32(a), vreinterpretq_u32_s32(b)));
}

TARGET static inline Wide wide_subtract(Wide a, Wide b) {
    return vreinterpretq_s32_u32(vsubq_u32(vreinterpretq_u32_s32(a), vreinterpretq_u32_s32(b)));
}

TARGET static inline Wide multiply_add(Wide total, Vector a, Vector b) {
    return wide_add(total,
                    vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)));
}

TARGET static inline int32_t wide_total(Wide a) {
    return vaddvq_s32(a);
}

TARGET static inline Vector narrow(Wide a, Wide b) {
    return vcombine_s16(vqshrn_n_s32(a, DENSE_SHIFT), vqshrn_n_s32(b, DENSE_SHIFT));
}

TARGET static inline Vector shift_down(Vector a, int bits) {
    return vreinterpretq_s16_u16(vshlq_u16(vreinterpretq_u16_s16(a), splat((int16_t)-bits)));
}

TARGET static inline Vector shift_up(Vector a, int bits) {
    return vshlq_s16(a, splat((int16_t)bits));
}

TARGET static inline Vector pack_bytes(Vector a, Vector b) {
    return vreinterpretq_s16_u8(vcombine_u8(vqmovun_s16(a), vqmovun_s16(b)));
}

TARGET static inline Vector zip_first(Vector a, Vector b) {
    return vzip1q_s16(a, b);
}

TARGET static inline Vector zip_second(Vector a, Vector b) {
    return vzip2q_s16(a, b);
}

#include "eval/kernels/vector.inc"

const Kernels *kernels_neon(void) {
    static const Kernels KERNELS = KERNELS_NAMED("neon");
    return &KERNELS;
}
#else
const Kernels *kernels_neon(void) {
    return NULL;
}
#endif
