//! English and Russian.

use crate::support::{Folder, Outcome, assert_contains, lifeplus};

#[test]
fn the_locale_chooses_unless_lang_does() {
    let folder = Folder::new();
    let in_russia = |arguments| Outcome::of(folder.command(arguments).env("LC_ALL", "ru_RU.UTF-8")).text();
    assert_contains(&in_russia(&["run", "белые: h345"]), &["Поколение 1", "2 на доске, 1 в резерве"]);
    assert_contains(&in_russia(&["--lang=en", "run", "h345"]), &["Generation 1"]);
}

#[test]
fn help_and_errors_are_translated() {
    assert_contains(&lifeplus(&["help", "run"]).text(), &["Usage: lifeplus run", "--trace", "Examples:"]);
    assert_contains(&lifeplus(&["run", "--help", "--lang", "ru"]).text(), &["Вызов:", "Показать эту справку"]);
    lifeplus(&["run", "i9", "--lang", "ru"]).assert_refused(1, "вне доски");
    lifeplus(&["run", "--lang", "ru"]).assert_refused(2, "не хватает");
}
