//! The operations that kernels may use, and their plain meaning on one `u64`.

use std::ops::{BitAnd, BitOr, BitXor};

/// No vector has more 64-bit lanes than this.
pub(crate) const MAX_LANES: usize = 8;

/// Some 64-bit lanes, worked on together.
pub(crate) trait Vector:
    'static + Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const LANES: usize;

    fn splat(lane: u64) -> Self;

    /// # Safety
    /// `from` must be valid for reading `LANES` words.
    unsafe fn load(from: *const u64) -> Self;

    /// # Safety
    /// `to` must be valid for writing `LANES` words.
    unsafe fn store(self, to: *mut u64);

    /// `self & !other`.
    fn and_not(self, other: Self) -> Self;

    /// Shifts each lane towards its high end by less than 64 bits.
    fn shl(self, bits: u32) -> Self;

    /// Shifts each lane towards its low end by less than 64 bits.
    fn shr(self, bits: u32) -> Self;

    /// Moves every bit one place on, where place `p` is bit `p / LANES` of lane `p % LANES`. In that
    /// order a move is a rotation of the lanes, with only the lane that comes round being shifted.
    /// The last place comes round to the first if `WRAP`, and is lost otherwise.
    fn roll_up<const WRAP: bool>(self) -> Self;

    /// The opposite of [`roll_up`](Self::roll_up).
    fn roll_down<const WRAP: bool>(self) -> Self;

    fn is_zero(self) -> bool;

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    /// The first `LANES` words of a slice.
    #[inline(always)]
    fn read(from: &[u64]) -> Self {
        // SAFETY: slicing has checked the length.
        unsafe { Self::load(from[..Self::LANES].as_ptr()) }
    }

    /// Overwrites the first `LANES` words of a slice.
    #[inline(always)]
    fn write(self, to: &mut [u64]) {
        // SAFETY: slicing has checked the length.
        unsafe { self.store(to[..Self::LANES].as_mut_ptr()) }
    }

    /// The lanes, followed by zeros.
    #[inline(always)]
    fn to_array(self) -> [u64; MAX_LANES] {
        let mut lanes = [0; MAX_LANES];
        self.write(&mut lanes);
        lanes
    }

    /// Adds to each lane the number of bits set in the same lane of `bits`.
    #[inline(always)]
    fn plus_ones(self, bits: Self) -> Self {
        let mut sums = self.to_array();
        for (sum, lane) in sums[..Self::LANES].iter_mut().zip(bits.to_array()) {
            *sum += u64::from(lane.count_ones());
        }
        Self::read(&sums)
    }

    /// The sum of the lanes.
    #[inline(always)]
    fn sum(self) -> u64 {
        self.to_array().iter().sum()
    }

    /// The low bit of `a + b + c`.
    #[inline(always)]
    fn parity(a: Self, b: Self, c: Self) -> Self {
        a ^ b ^ c
    }

    /// The high bit of `a + b + c`, written to share `a ^ b` with [`parity`](Self::parity).
    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        a & b | (a ^ b) & c
    }

    /// Whether `a + b + c` is one or two. It too shares `a ^ b`.
    #[inline(always)]
    fn mixed(a: Self, b: Self, c: Self) -> Self {
        (a ^ b) | (b ^ c)
    }

    /// `a ^ (b & c)`.
    #[inline(always)]
    fn xor_and(a: Self, b: Self, c: Self) -> Self {
        a ^ b & c
    }

    /// `a | (b & !c)`.
    #[inline(always)]
    fn or_and_not(a: Self, b: Self, c: Self) -> Self {
        a | b.and_not(c)
    }

    /// One binary digit of a comparison: whether `a > b`, or `if_equal` where they are equal.
    #[inline(always)]
    fn exceeds(a: Self, b: Self, if_equal: Self) -> Self {
        (a | if_equal).and_not(b) | a & if_equal
    }
}

impl Vector for u64 {
    const LANES: usize = 1;

    #[inline(always)]
    fn splat(lane: u64) -> u64 {
        lane
    }

    #[inline(always)]
    unsafe fn load(from: *const u64) -> u64 {
        // SAFETY: the caller's promise.
        unsafe { *from }
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut u64) {
        // SAFETY: the caller's promise.
        unsafe { *to = self }
    }

    #[inline(always)]
    fn and_not(self, other: u64) -> u64 {
        self & !other
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> u64 {
        self << bits
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> u64 {
        self >> bits
    }

    #[inline(always)]
    fn roll_up<const WRAP: bool>(self) -> u64 {
        if WRAP { self.rotate_left(1) } else { self << 1 }
    }

    #[inline(always)]
    fn roll_down<const WRAP: bool>(self) -> u64 {
        if WRAP { self.rotate_right(1) } else { self >> 1 }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self == 0
    }
}

/// Defines methods whose bodies are intrinsics of the vector's instruction set.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
macro_rules! intrinsics {
    ($([$($signature:tt)+] $body:block)+) => {
        $(#[inline(always)]
        // Most of WebAssembly's intrinsics are safe.
        #[cfg_attr(target_family = "wasm", allow(unused_unsafe))]
        $($signature)+ {
            // SAFETY: the type is named only by `Backend::run`, which has detected its instructions.
            // The pointers of `load` and `store` are their callers' promise.
            unsafe { $body }
        })+
    };
}

/// Implements `&`, `|` and `^` with the given intrinsics.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
macro_rules! bit_operators {
    ($vector:ident: $and:ident, $or:ident, $xor:ident) => {
        bit_operators!($vector, BitAnd, bitand, $and);
        bit_operators!($vector, BitOr, bitor, $or);
        bit_operators!($vector, BitXor, bitxor, $xor);
    };
    ($vector:ident, $operator:ident, $method:ident, $intrinsic:ident) => {
        impl std::ops::$operator for $vector {
            type Output = Self;

            intrinsics!([fn $method(self, other: Self) -> Self] { Self($intrinsic(self.0, other.0)) });
        }
    };
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
pub(super) use {bit_operators, intrinsics};
