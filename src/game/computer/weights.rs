//! The evaluation's weights, a row for each phase.

pub(super) const WEIGHTS: super::evaluation::Weights =
    [[50, 0, -50, 0, 25, -300, -25, 300, 25, -300, -25, 300, 15, -200, -15, 200, 100, 100]; 5];
