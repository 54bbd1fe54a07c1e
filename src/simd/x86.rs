//! AVX2 and AVX-512.

use std::arch::x86_64::*;

use super::vector::{bit_operators, intrinsics};
use super::{Kernel, Vector};

pub fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

pub fn has_avx512() -> bool {
    has_avx2()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx2>()
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512vl")]
pub fn run_avx512<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx512>()
}

/// How many bits are set in each of the numbers 0 to 15. Neither instruction set counts bits, but both look up bytes.
// SAFETY: any sixteen bytes are a vector.
const ONES_IN_NIBBLE: __m128i = unsafe { std::mem::transmute([0_u8, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]) };
const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;

#[derive(Clone, Copy)]
struct Avx2(__m256i);

bit_operators!(Avx2: _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256);

impl Vector for Avx2 {
    const LANES: usize = 4;

    intrinsics! {
        [fn splat(lane: u64) -> Self] { Self(_mm256_set1_epi64x(lane as i64)) }
        [unsafe fn load(from: *const u64) -> Self] { Self(_mm256_loadu_si256(from.cast())) }
        [unsafe fn store(self, to: *mut u64)] { _mm256_storeu_si256(to.cast(), self.0) }
        [fn and_not(self, other: Self) -> Self] { Self(_mm256_andnot_si256(other.0, self.0)) }
        [fn shl(self, bits: u32) -> Self] { Self(_mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32))) }
        [fn shr(self, bits: u32) -> Self] { Self(_mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32))) }
        [fn is_zero(self) -> bool] { _mm256_testz_si256(self.0, self.0) == 1 }
        [fn plus_ones(self, bits: Self) -> Self] {
            let (table, nibbles) = (_mm256_broadcastsi128_si256(ONES_IN_NIBBLE), Self::splat(LOW_NIBBLES));
            let low = _mm256_shuffle_epi8(table, (bits & nibbles).0);
            let high = _mm256_shuffle_epi8(table, (bits.shr(4) & nibbles).0);
            Self(_mm256_add_epi64(self.0, _mm256_sad_epu8(_mm256_add_epi8(low, high), Self::zero().0)))
        }
        [fn roll_up<const WRAP: bool>(self) -> Self] {
            let turned = _mm256_permute4x64_epi64::<0b10_01_00_11>(self.0);
            let shifted = Self(_mm256_sllv_epi64(turned, _mm256_setr_epi64x(1, 0, 0, 0)));
            if WRAP { shifted | Self(_mm256_srlv_epi64(turned, _mm256_setr_epi64x(63, 64, 64, 64))) } else { shifted }
        }
        [fn roll_down<const WRAP: bool>(self) -> Self] {
            let turned = _mm256_permute4x64_epi64::<0b00_11_10_01>(self.0);
            let shifted = Self(_mm256_srlv_epi64(turned, _mm256_setr_epi64x(0, 0, 0, 1)));
            if WRAP { shifted | Self(_mm256_sllv_epi64(turned, _mm256_setr_epi64x(64, 64, 64, 63))) } else { shifted }
        }
    }
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

bit_operators!(Avx512: _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512);

/// The truth tables of a ternary instruction's three inputs, from which any other table is spelt.
const A: i32 = 0xf0;
const B: i32 = 0xcc;
const C: i32 = 0xaa;

impl Vector for Avx512 {
    const LANES: usize = 8;

    intrinsics! {
        [fn splat(lane: u64) -> Self] { Self(_mm512_set1_epi64(lane as i64)) }
        [unsafe fn load(from: *const u64) -> Self] { Self(_mm512_loadu_si512(from.cast())) }
        [unsafe fn store(self, to: *mut u64)] { _mm512_storeu_si512(to.cast(), self.0) }
        [fn and_not(self, other: Self) -> Self] { Self(_mm512_andnot_si512(other.0, self.0)) }
        [fn shl(self, bits: u32) -> Self] { Self(_mm512_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32))) }
        [fn shr(self, bits: u32) -> Self] { Self(_mm512_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32))) }
        [fn is_zero(self) -> bool] { _mm512_test_epi64_mask(self.0, self.0) == 0 }
        [fn plus_ones(self, bits: Self) -> Self] {
            let (table, nibbles) = (_mm512_broadcast_i32x4(ONES_IN_NIBBLE), Self::splat(LOW_NIBBLES));
            let low = _mm512_shuffle_epi8(table, (bits & nibbles).0);
            let high = _mm512_shuffle_epi8(table, (bits.shr(4) & nibbles).0);
            Self(_mm512_add_epi64(self.0, _mm512_sad_epu8(_mm512_add_epi8(low, high), Self::zero().0)))
        }
        [fn roll_up<const WRAP: bool>(self) -> Self] {
            let (turned, first) = (_mm512_alignr_epi64::<7>(self.0, self.0), _mm512_setr_epi64(1, 0, 0, 0, 0, 0, 0, 0));
            Self(if WRAP { _mm512_rolv_epi64(turned, first) } else { _mm512_sllv_epi64(turned, first) })
        }
        [fn roll_down<const WRAP: bool>(self) -> Self] {
            let (turned, last) = (_mm512_alignr_epi64::<1>(self.0, self.0), _mm512_setr_epi64(0, 0, 0, 0, 0, 0, 0, 1));
            Self(if WRAP { _mm512_rorv_epi64(turned, last) } else { _mm512_srlv_epi64(turned, last) })
        }
        [fn parity(a: Self, b: Self, c: Self) -> Self] { Self(_mm512_ternarylogic_epi64::<{ A ^ B ^ C }>(a.0, b.0, c.0)) }
        [fn majority(a: Self, b: Self, c: Self) -> Self] {
            Self(_mm512_ternarylogic_epi64::<{ A & B | A & C | B & C }>(a.0, b.0, c.0))
        }
        [fn mixed(a: Self, b: Self, c: Self) -> Self] {
            Self(_mm512_ternarylogic_epi64::<{ (A ^ B) | (B ^ C) }>(a.0, b.0, c.0))
        }
        [fn xor_and(a: Self, b: Self, c: Self) -> Self] { Self(_mm512_ternarylogic_epi64::<{ A ^ B & C }>(a.0, b.0, c.0)) }
        [fn or_and_not(a: Self, b: Self, c: Self) -> Self] { Self(_mm512_ternarylogic_epi64::<{ A | B & !C }>(a.0, b.0, c.0)) }
        [fn exceeds(a: Self, b: Self, if_equal: Self) -> Self] {
            Self(_mm512_ternarylogic_epi64::<{ (A | C) & !B | A & C }>(a.0, b.0, if_equal.0))
        }
    }
}
