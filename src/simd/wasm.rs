//! WebAssembly's 128-bit vectors. A module either has them or not, so the choice is made when it is compiled.

use std::arch::wasm32::*;

use super::Vector;
use super::vector::{bit_operators, intrinsics};

#[derive(Clone, Copy)]
pub struct Simd128(v128);

bit_operators!(Simd128: v128_and, v128_or, v128_xor);

impl Vector for Simd128 {
    const LANES: usize = 2;

    intrinsics! {
        [fn splat(lane: u64) -> Self] { Self(u64x2_splat(lane)) }
        [unsafe fn load(from: *const u64) -> Self] { Self(v128_load(from.cast())) }
        [unsafe fn store(self, to: *mut u64)] { v128_store(to.cast(), self.0) }
        [fn and_not(self, other: Self) -> Self] { Self(v128_andnot(self.0, other.0)) }
        [fn shl(self, bits: u32) -> Self] { Self(u64x2_shl(self.0, bits)) }
        [fn shr(self, bits: u32) -> Self] { Self(u64x2_shr(self.0, bits)) }
        [fn is_zero(self) -> bool] { !v128_any_true(self.0) }
        // Both lanes shift by the same count, so a shuffle picks the one that should have moved.
        [fn roll_up<const WRAP: bool>(self) -> Self] {
            let moved = if WRAP { self.shl(1) | self.shr(63) } else { self.shl(1) };
            Self(u64x2_shuffle::<1, 2>(moved.0, self.0))
        }
        [fn roll_down<const WRAP: bool>(self) -> Self] {
            let moved = if WRAP { self.shr(1) | self.shl(63) } else { self.shr(1) };
            Self(u64x2_shuffle::<1, 2>(self.0, moved.0))
        }
    }
}
