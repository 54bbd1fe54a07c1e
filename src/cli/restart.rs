//! The command that starts this server again, open to the network and otherwise as it is.

use std::path::Path;

/// Options that the command states anew.
const REPLACED: [&str; 3] = ["--host", "--port", "--data"];

/// `given` is what followed the program's name. The folder is made absolute, as the command may be typed anywhere.
pub fn command(given: impl IntoIterator<Item = String>, port: u16, data: Option<&Path>) -> String {
    let mut words = ["lifeplus", "serve", "--host", "0.0.0.0", "--port", &port.to_string()].map(String::from).to_vec();
    if let Some(data) = data {
        let folder = std::path::absolute(data).unwrap_or_else(|_| data.to_owned());
        // Without a last backslash, which on Windows would escape the closing quote.
        words.extend(["--data".to_owned(), folder.components().as_path().display().to_string()]);
    }
    let mut given = given.into_iter();
    while let Some(word) = given.next() {
        match word.split_once('=') {
            None if REPLACED.contains(&word.as_str()) => _ = given.next(),
            Some((option, _)) if REPLACED.contains(&option) => {}
            _ if word == "serve" => {}
            _ => words.push(word),
        }
    }
    words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
}

/// As one word of the system's shell.
fn quoted(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || "-_./:=".contains(c)) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn every_option_is_kept_and_a_folders_name_stays_one_word() {
        let folder = "/Ann's $HOME; games";
        let given = ["--lang", "ru", "serve", "--port=0", "--data", folder, "--host", "::1", "--memory", "1 GiB"];
        assert_eq!(
            command(given.map(String::from), 8400, Some(Path::new(folder))),
            r"lifeplus serve --host 0.0.0.0 --port 8400 --data '/Ann'\''s $HOME; games' --lang ru --memory '1 GiB'"
        );
        assert!(command([], 8323, Some(Path::new("games"))).replace('\'', "").contains("--data /"));
    }
}
