// Four floats at a time: wasm SIMD, SSE2, or plain C (also chosen by MG_NO_SIMD). Every operation is exactly rounded,
// so the three forms give the same bits.
#ifndef MG_BASE_SIMD_H
#define MG_BASE_SIMD_H

#include <math.h>
#include <stdbool.h>

enum { MG_LANES = 4 };

#if defined(__wasm_simd128__) && !defined(MG_NO_SIMD)
#include <wasm_simd128.h>

typedef v128_t f4;
typedef v128_t f4_mask;

static inline f4 f4_of(float a, float b, float c, float d) { return wasm_f32x4_make(a, b, c, d); }
static inline f4 f4_load(const float *from) { return wasm_v128_load(from); }
static inline void f4_store(float *to, f4 a) { wasm_v128_store(to, a); }
static inline f4 f4_add(f4 a, f4 b) { return wasm_f32x4_add(a, b); }
static inline f4 f4_sub(f4 a, f4 b) { return wasm_f32x4_sub(a, b); }
static inline f4 f4_mul(f4 a, f4 b) { return wasm_f32x4_mul(a, b); }
static inline f4 f4_div(f4 a, f4 b) { return wasm_f32x4_div(a, b); }
static inline f4 f4_sqrt(f4 a) { return wasm_f32x4_sqrt(a); }
static inline f4 f4_min(f4 a, f4 b) { return wasm_f32x4_pmin(a, b); }
static inline f4 f4_max(f4 a, f4 b) { return wasm_f32x4_pmax(a, b); }
static inline f4_mask f4_less(f4 a, f4 b) { return wasm_f32x4_lt(a, b); }
static inline f4 f4_select(f4_mask mask, f4 yes, f4 no) { return wasm_v128_bitselect(yes, no, mask); }
static inline f4 f4_where(f4_mask mask, f4 yes) { return wasm_v128_and(mask, yes); }
static inline bool f4_any(f4_mask mask) { return wasm_v128_any_true(mask); }
static inline unsigned f4_bits(f4_mask mask) { return wasm_i32x4_bitmask(mask); }
static inline f4 f4_zip_low(f4 a, f4 b) { return wasm_i32x4_shuffle(a, b, 0, 4, 1, 5); }
static inline f4 f4_zip_high(f4 a, f4 b) { return wasm_i32x4_shuffle(a, b, 2, 6, 3, 7); }
#define F4_SWIZZLE(a, x, y, z, w) wasm_i32x4_shuffle(a, wasm_f32x4_splat(0), x, y, z, w)

#elif defined(__SSE2__) && !defined(MG_NO_SIMD)
#include <emmintrin.h>

typedef __m128 f4;
typedef __m128 f4_mask;

static inline f4 f4_of(float a, float b, float c, float d) { return _mm_setr_ps(a, b, c, d); }
static inline f4 f4_load(const float *from) { return _mm_loadu_ps(from); }
static inline void f4_store(float *to, f4 a) { _mm_storeu_ps(to, a); }
static inline f4 f4_add(f4 a, f4 b) { return _mm_add_ps(a, b); }
static inline f4 f4_sub(f4 a, f4 b) { return _mm_sub_ps(a, b); }
static inline f4 f4_mul(f4 a, f4 b) { return _mm_mul_ps(a, b); }
static inline f4 f4_div(f4 a, f4 b) { return _mm_div_ps(a, b); }
static inline f4 f4_sqrt(f4 a) { return _mm_sqrt_ps(a); }
// On a tie, as between the two zeros, SSE returns its second operand and wasm its first.
static inline f4 f4_min(f4 a, f4 b) { return _mm_min_ps(b, a); }
static inline f4 f4_max(f4 a, f4 b) { return _mm_max_ps(b, a); }
static inline f4_mask f4_less(f4 a, f4 b) { return _mm_cmplt_ps(a, b); }
static inline f4 f4_select(f4_mask mask, f4 yes, f4 no) {
  return _mm_or_ps(_mm_and_ps(mask, yes), _mm_andnot_ps(mask, no));
}
static inline f4 f4_where(f4_mask mask, f4 yes) { return _mm_and_ps(mask, yes); }
static inline bool f4_any(f4_mask mask) { return _mm_movemask_ps(mask) != 0; }
static inline unsigned f4_bits(f4_mask mask) { return (unsigned)_mm_movemask_ps(mask); }
static inline f4 f4_zip_low(f4 a, f4 b) { return _mm_unpacklo_ps(a, b); }
static inline f4 f4_zip_high(f4 a, f4 b) { return _mm_unpackhi_ps(a, b); }
#define F4_SWIZZLE(a, x, y, z, w) _mm_castsi128_ps(_mm_shuffle_epi32(_mm_castps_si128(a), _MM_SHUFFLE(w, z, y, x)))

#else

typedef struct f4 {
  float lane[MG_LANES];
} f4;
typedef f4 f4_mask; // one or zero in each lane

#define F4_EACH_LANE(expression)                                                                                       \
  f4 result;                                                                                                           \
  for (int i = 0; i < MG_LANES; i++) result.lane[i] = (expression);                                                    \
  return result

static inline f4 f4_of(float a, float b, float c, float d) { return (f4){{a, b, c, d}}; }
static inline f4 f4_load(const float *from) { F4_EACH_LANE(from[i]); }
static inline void f4_store(float *to, f4 a) {
  for (int i = 0; i < MG_LANES; i++) to[i] = a.lane[i];
}
static inline f4 f4_add(f4 a, f4 b) { F4_EACH_LANE(a.lane[i] + b.lane[i]); }
static inline f4 f4_sub(f4 a, f4 b) { F4_EACH_LANE(a.lane[i] - b.lane[i]); }
static inline f4 f4_mul(f4 a, f4 b) { F4_EACH_LANE(a.lane[i] * b.lane[i]); }
static inline f4 f4_div(f4 a, f4 b) { F4_EACH_LANE(a.lane[i] / b.lane[i]); }
static inline f4 f4_sqrt(f4 a) { F4_EACH_LANE(sqrtf(a.lane[i])); }
static inline f4 f4_min(f4 a, f4 b) { F4_EACH_LANE(b.lane[i] < a.lane[i] ? b.lane[i] : a.lane[i]); }
static inline f4 f4_max(f4 a, f4 b) { F4_EACH_LANE(a.lane[i] < b.lane[i] ? b.lane[i] : a.lane[i]); }
static inline f4_mask f4_less(f4 a, f4 b) { F4_EACH_LANE(a.lane[i] < b.lane[i] ? 1.0F : 0.0F); }
static inline f4 f4_select(f4_mask mask, f4 yes, f4 no) { F4_EACH_LANE(mask.lane[i] != 0 ? yes.lane[i] : no.lane[i]); }
static inline f4 f4_where(f4_mask mask, f4 yes) { F4_EACH_LANE(mask.lane[i] != 0 ? yes.lane[i] : 0.0F); }
static inline bool f4_any(f4_mask mask) { return mask.lane[0] + mask.lane[1] + mask.lane[2] + mask.lane[3] != 0; }
static inline unsigned f4_bits(f4_mask mask) {
  return (unsigned)(mask.lane[0] + 2 * mask.lane[1] + 4 * mask.lane[2] + 8 * mask.lane[3]);
}
static inline f4 f4_zip_low(f4 a, f4 b) { return f4_of(a.lane[0], b.lane[0], a.lane[1], b.lane[1]); }
static inline f4 f4_zip_high(f4 a, f4 b) { return f4_of(a.lane[2], b.lane[2], a.lane[3], b.lane[3]); }
static inline f4 f4_pick(f4 a, int x, int y, int z, int w) { return f4_of(a.lane[x], a.lane[y], a.lane[z], a.lane[w]); }
#define F4_SWIZZLE f4_pick

#endif

static inline f4 f4_splat(float a) { return f4_of(a, a, a, a); }
static inline f4 f4_zero(void) { return f4_splat(0); }
static inline f4 f4_neg(f4 a) { return f4_sub(f4_zero(), a); }
static inline f4 f4_clamp(f4 a, f4 low, f4 high) { return f4_max(low, f4_min(a, high)); }
static inline f4 f4_abs(f4 a) { return f4_max(a, f4_neg(a)); }
// a + b * c and a - b * c, each rounded twice.
static inline f4 f4_add_mul(f4 a, f4 b, f4 c) { return f4_add(a, f4_mul(b, c)); }
static inline f4 f4_sub_mul(f4 a, f4 b, f4 c) { return f4_sub(a, f4_mul(b, c)); }
static inline f4 f4_inverse_or_zero(f4 a) { return f4_where(f4_less(f4_zero(), a), f4_div(f4_splat(1), a)); }
// The least of the four, in every lane.
static inline f4 f4_least(f4 a) {
  f4 of_pairs = f4_min(a, F4_SWIZZLE(a, 1, 0, 3, 2));
  return f4_min(of_pairs, F4_SWIZZLE(of_pairs, 2, 3, 0, 1));
}

static inline float f4_lane(f4 a, int lane) {
  float lanes[MG_LANES];
  f4_store(lanes, a);
  return lanes[lane];
}

// Not f4_select: the optimising compiler of Firefox 102 picks the wrong lanes when its mask is a constant.

// A 4x4 matrix of floats.
typedef struct f4x4 {
  f4 x, y, z, w;
} f4x4;

static inline f4x4 f4_transpose(f4 a, f4 b, f4 c, f4 d) {
  f4 ac_low = f4_zip_low(a, c), bd_low = f4_zip_low(b, d), ac_high = f4_zip_high(a, c), bd_high = f4_zip_high(b, d);
  return (f4x4){f4_zip_low(ac_low, bd_low), f4_zip_high(ac_low, bd_low), f4_zip_low(ac_high, bd_high),
                f4_zip_high(ac_high, bd_high)};
}

#endif
