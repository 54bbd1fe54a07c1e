//! NEON, which is part of every 64-bit Arm target and so needs no dispatch of its own.

use std::arch::aarch64::*;

use super::Vector;
use super::vector::{bit_operators, intrinsics};

#[derive(Clone, Copy)]
pub struct Neon(uint64x2_t);

bit_operators!(Neon: vandq_u64, vorrq_u64, veorq_u64);

impl Neon {
    intrinsics! {
        // Each lane has its own count: negative shifts right, and 64 clears.
        [fn shifted(self, counts: [i64; 2]) -> Self] { Self(vshlq_u64(self.0, vld1q_s64(counts.as_ptr()))) }
    }
}

impl Vector for Neon {
    const LANES: usize = 2;

    intrinsics! {
        [fn splat(lane: u64) -> Self] { Self(vdupq_n_u64(lane)) }
        [unsafe fn load(from: *const u64) -> Self] { Self(vld1q_u64(from)) }
        [unsafe fn store(self, to: *mut u64)] { vst1q_u64(to, self.0) }
        [fn and_not(self, other: Self) -> Self] { Self(vbicq_u64(self.0, other.0)) }
        [fn shl(self, bits: u32) -> Self] { Self(vshlq_u64(self.0, vdupq_n_s64(bits.into()))) }
        [fn shr(self, bits: u32) -> Self] { Self(vshlq_u64(self.0, vdupq_n_s64(-i64::from(bits)))) }
        [fn is_zero(self) -> bool] { vmaxvq_u32(vreinterpretq_u32_u64(self.0)) == 0 }
        [fn majority(a: Self, b: Self, c: Self) -> Self] { Self(vbslq_u64((a ^ b).0, c.0, a.0)) }
        [fn roll_up<const WRAP: bool>(self) -> Self] {
            let turned = Self(vextq_u64::<1>(self.0, self.0));
            if WRAP { turned.shifted([1, 0]) | turned.shifted([-63, 64]) } else { turned.shifted([1, 0]) }
        }
        [fn roll_down<const WRAP: bool>(self) -> Self] {
            let turned = Self(vextq_u64::<1>(self.0, self.0));
            if WRAP { turned.shifted([0, -1]) | turned.shifted([64, 63]) } else { turned.shifted([0, -1]) }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::simd::Backend;

    /// The engines' tests run on whatever is available, so without NEON they would pass on `u64` alone.
    #[test]
    fn neon_is_the_fastest_back_end() {
        let fastest = Backend::available().pop().unwrap();
        assert_eq!((fastest.name(), fastest.lanes()), ("neon", 2));
    }
}
