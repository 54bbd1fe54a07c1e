//! The manual's commands, run as a reader would: in a shell, a page at a time, in a folder of their own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{Folder, Outcome};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<PathBuf> {
    let files =
        [ROOT.into(), Path::new(ROOT).join("docs")].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|end| end == "md")).collect()
}

/// The code blocks of one language.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// With the files that the manual supposes a reader to have.
fn readers_folder() -> Folder {
    let folder = Folder::new();
    for (figure, file) in [("Gosper gun", "gun.rle"), ("Gosper gun", "gun.lif"), ("glider", "glider.cells")] {
        folder.lifeplus(&["convert", figure, "--board", "unbounded", "-o", file]).text();
    }
    folder.write("typed", "+d4\n");
    folder
}

/// The same command with less to do, where it would take minutes.
fn shortened(line: &str) -> String {
    let command = line.split(" #").next().unwrap().replace("--every a1:e5", "--every a1:c3");
    let command = (3..10).fold(command, |line, power| line.replace(&format!("--soups 10^{power}"), "--soups 50"));
    if command.starts_with("lifeplus search") && !command.contains("--time") { command + " --time 1" } else { command }
}

fn run(line: &str, folder: &Folder) -> String {
    let program = Path::new(env!("CARGO_BIN_EXE_lifeplus"));
    let path = format!("{}:{}", program.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(folder.path("")).env("PATH", path).env("LC_ALL", "C");
    let outcome = Outcome::of(shell.stdin(fs::File::open(folder.path("typed")).unwrap()));
    assert_eq!(outcome.code, Some(0), "{line}: {}", outcome.stderr);
    outcome.stdout
}

#[test]
fn every_command_in_the_manual_works() {
    let (mut commands, mut transcripts) = (0, 0);
    for page in pages() {
        let (page, folder) = (fs::read_to_string(page).unwrap(), readers_folder());
        for line in blocks(&page, "sh").flat_map(str::lines).filter(|line| line.starts_with("lifeplus ")) {
            run(&shortened(line), &folder);
            commands += 1;
        }
        for (line, shown) in blocks(&page, "console").filter_map(|block| block.strip_prefix("$ ")?.split_once('\n')) {
            assert!(run(&format!("{line} 2>&1 || true"), &folder).starts_with(shown), "{line}");
            transcripts += 1;
        }
    }
    assert!(commands > 50 && transcripts > 0, "the manual was not understood: {commands}, {transcripts}");
}

#[test]
fn every_link_between_pages_leads_somewhere() {
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        let targets = page.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(path.parent().unwrap().join(target).exists(), "{}: {target}", path.display());
        }
    }
}

#[test]
fn every_option_is_in_the_manual() {
    let manual: String = pages().iter().map(|page| fs::read_to_string(page).unwrap()).collect();
    let script = crate::support::lifeplus(&["completions", "fish"]).text();
    for line in script
        .lines()
        .filter_map(|line| line.split(" -d ").next())
        .filter(|line| line.starts_with("complete") && line.contains(" -l "))
    {
        let named = |flag: &str, dashes: &str| {
            line.split_once(flag)
                .is_some_and(|(_, rest)| manual.contains(&format!("{dashes}{}", rest.split(' ').next().unwrap())))
        };
        assert!(named(" -l ", "--") || named(" -s ", "`-"), "{line}");
    }
}
