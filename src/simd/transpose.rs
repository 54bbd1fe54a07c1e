//! Turning a matrix of bits over its diagonal.

use super::Vector;

/// Transposes each lane's 64 × 64 bits by exchanging the off-diagonal halves, then quarters, and so on.
#[inline(always)]
pub(crate) fn transpose<V: Vector>(block: &mut [V; 64]) {
    exchange::<V, 32>(block);
    exchange::<V, 16>(block);
    exchange::<V, 8>(block);
    exchange::<V, 4>(block);
    exchange::<V, 2>(block);
    exchange::<V, 1>(block);
}

#[inline(always)]
fn exchange<V: Vector, const HALF: usize>(block: &mut [V; 64]) {
    let low_halves = V::splat(u64::MAX / ((1 << HALF) + 1));
    for group in block.chunks_exact_mut(2 * HALF) {
        let (upper, lower) = group.split_at_mut(HALF);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let differing = (upper.shr(HALF as u32) ^ *lower) & low_halves;
            (*upper, *lower) = (*upper ^ differing.shl(HALF as u32), *lower ^ differing);
        }
    }
}
