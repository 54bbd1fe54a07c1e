//! Where Life+ keeps what outlasts a run: games and the best score.

use std::path::{Path, PathBuf};

use crate::{Error, Result, message};

/// The folder that `--data` chose, or else the user's own. It is made if need be.
pub fn open(chosen: Option<&Path>) -> Result<PathBuf> {
    let usual = || dirs::data_local_dir().map(|data| data.join("lifeplus"));
    let folder = chosen.map(Path::to_owned).or_else(usual);
    let folder = folder.ok_or_else(|| Error::invalid(message!("games-no-data-folder")))?;
    std::fs::create_dir_all(&folder).map_err(|failure| {
        let error = if folder.is_file() { Error::invalid(message!("games-not-a-folder")) } else { failure.into() };
        error.at(folder.display().to_string())
    })?;
    Ok(folder)
}
