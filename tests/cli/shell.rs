//! Completions and the manual page.

use crate::support::{Folder, assert_contains, lifeplus};

#[test]
#[cfg(target_os = "linux")]
fn bash_completes_commands_options_and_choices() {
    let folder = Folder::new();
    folder.write("script", folder.lifeplus(&["completions", "bash"]).text());
    for (typed, offered) in [("col", "colourings"), ("run --bord", "--border"), ("run --border t", "torus")] {
        let complete = r#"source ./script; COMP_WORDS=(lifeplus "$@"); COMP_CWORD=$#
            _lifeplus lifeplus "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}""#;
        let mut bash = std::process::Command::new("bash");
        bash.args(["-c", complete, "bash"]).args(typed.split(' ')).current_dir(folder.path(""));
        assert_eq!(crate::support::Outcome::of(&mut bash).text().trim(), offered);
    }
}

#[test]
fn an_unknown_shell_and_json_are_refused() {
    Folder::new().lifeplus(&["completions", "csh"]).assert_refused(2, "csh");
    lifeplus(&["completions", "bash", "--json"]).assert_refused(2, "--json");
}

#[test]
fn the_manual_page_has_every_command_in_either_language() {
    assert_contains(&lifeplus(&["man"]).text(), &[".TH lifeplus 1", ".SH \"lifeplus kolobok\"", r"\-\-rule\-table"]);
    assert_contains(&lifeplus(&["man", "--lang", "ru"]).text(), &[".SH \"lifeplus census\"", "Вывести страницу"]);
}
