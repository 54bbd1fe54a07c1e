//! Games' ids and seats' tokens, from the system's randomness.

use std::ops::RangeInclusive;

use crate::{Error, Result, message};
use sha2::{Digest, Sha256};

/// Thirty-two letters, so that a random byte picks one evenly; none looks like another.
const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";

const CHOSEN_TOKEN_LENGTH: RangeInclusive<usize> = 32..=64;

/// A message that holds nothing but a token.
#[derive(serde::Deserialize)]
pub struct Bearer {
    pub token: Option<String>,
}

/// 80 bits: whoever knows an id may watch, and take a free seat.
pub fn new_id() -> Result<String> {
    random_word::<16>()
}

/// 160 bits.
pub fn new_token() -> Result<String> {
    random_word::<32>()
}

/// A token that a client has made.
pub fn chosen_token(value: &serde_json::Value) -> Result<String> {
    let is_fit =
        |text: &&str| CHOSEN_TOKEN_LENGTH.contains(&text.len()) && text.chars().all(|c| c.is_ascii_alphanumeric());
    let (least, most) = CHOSEN_TOKEN_LENGTH.into_inner();
    let refusal = || Error::invalid(message!("games-bad-token", least = least, most = most));
    value.as_str().filter(is_fit).map(str::to_owned).ok_or_else(refusal)
}

fn random_word<const LENGTH: usize>() -> Result<String> {
    let mut bytes = [0; LENGTH];
    getrandom::fill(&mut bytes).map_err(|failure| std::io::Error::other(failure.to_string()))?;
    Ok(bytes.iter().map(|&byte| char::from(LETTERS[usize::from(byte) % LETTERS.len()])).collect())
}

/// All that is kept of a token. Tokens are too random to need a salt or a slow hash.
pub fn hash(token: &str) -> String {
    Sha256::digest(token).iter().map(|byte| format!("{byte:02x}")).collect()
}
