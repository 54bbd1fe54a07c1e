//! What players settle before a game, over what its opening brings.

use super::{Rules, State};
use crate::rules::{Border, ByColour, Position};
use crate::{Count, Result};

/// Each that is `None` or false is left as the opening has it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Terms {
    pub border: Option<Border>,
    pub move_limit: Option<u32>,
    pub remove_either: bool,
    pub reserve: Option<ByColour<u32>>,
}

impl Terms {
    /// A position's border and reserves, if a game can have them. Two empty reserves count as unstated.
    pub fn of(position: &Position) -> Terms {
        let border = position.board().border().filter(|&border| Rules::default().with_border(border).is_ok());
        let small = |count: &Count| u32::try_from(count.to_u64()?).ok().filter(|&count| count <= State::MAX_RESERVE);
        let reserve = small(&position.reserve().white).zip(small(&position.reserve().black));
        let reserve = reserve.filter(|&both| both != (0, 0)).map(|(white, black)| ByColour { white, black });
        Terms { border, reserve, ..Terms::default() }
    }

    pub fn rules(self, own: Rules) -> Result<Rules> {
        own.with_either_colour_removable(self.remove_either || own.either_colour_removable())
            .with_border(self.border.unwrap_or(own.border()))?
            .with_move_limit(self.move_limit.unwrap_or(own.move_limit()))
    }

    pub fn apply(self, opening: State) -> Result<State> {
        let start = State { rules: self.rules(opening.rules)?, ..opening };
        self.reserve.map_or(Ok(start), |reserve| start.with_reserve(reserve))
    }
}
