use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;

/// Each key of a language, with the names of its gaps.
fn catalogue(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut keys = BTreeMap::<String, BTreeSet<String>>::new();
    for source in language.sources() {
        if let Err((_, errors)) = FluentResource::try_new(source.clone()) {
            panic!("{language:?}: {errors:?}");
        }
        let mut key = String::new();
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
                key = line.split('=').next().unwrap().trim().to_owned();
                assert!(keys.insert(key.clone(), BTreeSet::new()).is_none(), "{key} is defined twice");
            }
            for gap in line.split('$').skip(1) {
                let name: String = gap.chars().take_while(|c| c.is_ascii_alphanumeric() || *c == '_').collect();
                if !name.is_empty() {
                    keys.get_mut(&key).unwrap().insert(name);
                }
            }
        }
    }
    keys
}

fn keys_used_under(folder: &Path, keys: &mut BTreeSet<String>) {
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            keys_used_under(&path, keys);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = std::fs::read_to_string(path).unwrap();
            for call in source.split(concat!("message", "!(")).skip(1) {
                keys.extend(call.split('"').nth(1).map(str::to_owned));
            }
        }
    }
}

#[test]
fn both_languages_have_the_same_keys_and_gaps() {
    let (english, russian) = (catalogue(Language::English), catalogue(Language::Russian));
    for key in english.keys().chain(russian.keys()) {
        assert_eq!(english.get(key), russian.get(key), "{key}");
    }
}

#[test]
fn every_key_in_the_source_is_translated() {
    let mut used = BTreeSet::new();
    keys_used_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    let known = catalogue(Language::English);
    let missing: Vec<_> = used.iter().filter(|key| !known.contains_key(*key)).collect();
    assert!(!used.is_empty() && missing.is_empty(), "{missing:?}");
}

#[test]
fn locales_name_their_language() {
    assert_eq!(Language::from_locale("ru_RU.UTF-8"), Some(Language::Russian));
    assert_eq!(Language::from_locale("en-GB"), Some(Language::English));
    assert_eq!(Language::from_locale("rue"), None);
}

#[test]
fn control_characters_are_escaped() {
    assert_eq!(printable("ё\u{1b}[2J\n"), "ё\\u{1b}[2J\\n");
}
