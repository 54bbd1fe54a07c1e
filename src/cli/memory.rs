//! Amounts of memory as people write them.

use crate::{Error, Result, message};

const MEBIBYTE: f64 = (1 << 20) as f64;

/// The bytes in `4G`, `512 MB`, `1.5GiB` or `2 ГБ`. Units are powers of 1024, and a bare number is MiB as in Golly.
pub fn parse(text: &str) -> Result<u64> {
    let lower = text.trim().to_lowercase();
    let (number, unit) = lower.split_at(lower.find(char::is_alphabetic).unwrap_or(lower.len()));
    let power = match unit {
        "b" | "б" => Some(0),
        "k" | "kb" | "ki" | "kib" | "к" | "кб" | "киб" => Some(1),
        "" | "m" | "mb" | "mi" | "mib" | "м" | "мб" | "миб" => Some(2),
        "g" | "gb" | "gi" | "gib" | "г" | "гб" | "гиб" => Some(3),
        "t" | "tb" | "ti" | "tib" | "т" | "тб" | "тиб" => Some(4),
        _ => None,
    };
    // A comma before three digits separates thousands; any other is a decimal comma.
    let is_grouped = number.trim().split(',').skip(1).all(|digits| digits.len() == 3);
    let number = number.trim().replace(',', if is_grouped { "" } else { "." }).parse::<f64>().ok();
    let bytes = number.zip(power).map(|(number, power)| number * 1024f64.powi(power));
    let bytes = bytes.filter(|bytes| (MEBIBYTE..u64::MAX as f64).contains(bytes));
    bytes.map(|bytes| bytes as u64).ok_or_else(|| Error::invalid(message!("memory-invalid", text = text)))
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn amounts_are_read_as_people_write_them() {
        for text in ["1536", "1,536", "1536M", "1.5g", " 1.5 GiB ", "1,5 ГБ", "1572864kb"] {
            assert_eq!(parse(text), Ok(1536 << 20), "{text}");
        }
        for text in ["", "G", "0", "-4G", "4 geese", "inf", "100k", "99999999999T"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
