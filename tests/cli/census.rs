//! `lifeplus census` and `lifeplus merge`.

use std::collections::BTreeMap;
use std::fs;
use std::process::{Child, Stdio};
use std::time::Duration;

use lifeplus::lab::census::{Census, Settings, Shard};
use lifeplus::rules::Board;
use lifeplus::{ErrorKind, Progress, Seed};
use serde_json::{Value, json};

use crate::support::{Folder, Outcome, assert_contains};

const VERSION_1: &str = include_str!("../fixtures/census-version-1.json");

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn run(folder: &Folder, line: &str) -> Outcome {
    folder.lifeplus(&words(line))
}

fn stored(folder: &Folder, name: &str) -> Census {
    Census::from_json(&folder.read(name)).unwrap()
}

/// Shards 1 to 3 of one small census, in files named by their numbers.
fn three_shards() -> Folder {
    let folder = Folder::new();
    for shard in 1..=3 {
        run(&folder, &format!("census --soups 10^2 --seed 5 --shard {shard}/3 -o {shard}")).text();
    }
    folder
}

/// Starts an endless census into `out`, and waits until its checkpoint has more soups than `past`.
fn start_endless(folder: &Folder, past: u64) -> Child {
    let mut command = folder.command(&words("census --soups 10^15 --density 1/3 --threads 2 -o out"));
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    while !folder.path("out.checkpoint").exists() || stored(folder, "out.checkpoint").soups_done() <= past {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(50));
    }
    child
}

#[test]
fn threads_and_shards_leave_no_trace() {
    let folder = three_shards();
    let whole = run(&folder, "census --soups 100 --seed 5 --threads 1 -o -").text();
    assert_eq!(run(&folder, "census --soups 100 --seed 5 --threads 3 -o -").text(), whole);
    run(&folder, "merge 3 1 --partial -o 13").text();
    for files in ["1 2 3", "3 1 2", "2 13"] {
        assert_eq!(run(&folder, &format!("merge {files} -o -")).text(), whole);
    }
    run(&folder, "census --soups 100 -o 13").text();
    assert_eq!(folder.read("13"), whole);
}

#[test]
fn more_shards_than_soups_still_merge() {
    let settings = Settings::new(Board::CHESS, 2, Seed(1)).unwrap();
    let survey = |shard| {
        let mut census = Census::new(settings, shard);
        census.run(None, &Progress::new(), |_| Ok(())).unwrap();
        Census::from_json(&census.to_json()).unwrap()
    };
    let parts: Vec<_> = (1..=5).map(|number| survey(Shard::new(number, 5).unwrap())).collect();
    assert_eq!(Census::merge(parts[..4].to_vec()).unwrap_err().kind(), ErrorKind::Invalid);
    assert_eq!(Census::merge(parts).unwrap().to_json(), survey(Shard::WHOLE).to_json());
}

#[test]
fn samples_give_their_objects() {
    for board in ["8x8", "27x6"] {
        let folder = Folder::new();
        let census = run(&folder, &format!("census --soups 4 --seed 2 --board {board} --json")).json();
        let objects = census["objects"].as_array().unwrap();
        assert!(!objects.is_empty());
        for object in objects {
            folder.write("soup", object["sample"].as_str().unwrap());
            let found = run(&folder, &format!("identify soup --board {board} --json")).json();
            assert!(found["objects"].as_array().unwrap().iter().any(|own| own["code"] == object["code"]), "{object}");
        }
    }
}

#[test]
fn a_killed_census_resumes_exactly() {
    let (folder, mut done) = (Folder::new(), 0);
    for _ in 0..2 {
        let mut child = start_endless(&folder, done);
        child.kill().unwrap();
        child.wait().unwrap();
        done = stored(&folder, "out.checkpoint").soups_done();
    }
    assert!(!folder.path("out").exists());
    let saved = folder.read("out.checkpoint");
    run(&folder, "census --soups 10^15 -o out").assert_refused(1, "density");
    assert_eq!(folder.read("out.checkpoint"), saved);

    // No fixed size outlasts a checkpoint on every machine, so the census is given its end only now.
    let mut file: Value = serde_json::from_str(&saved).unwrap();
    let soups = file["done"].as_array().unwrap().last().unwrap()[1].as_u64().unwrap() + 50;
    file["soups"] = soups.into();
    folder.write("out.checkpoint", file.to_string());
    let command = format!("census --soups {soups} --density 1/3");
    assert_contains(&run(&folder, &format!("{command} -o out")).stderr, &["resuming", &format!("{done} of {soups}")]);
    assert_eq!(folder.read("out"), run(&folder, &format!("{command} --seed {} -o -", file["seed"])).text());
    assert!(!folder.path("out.checkpoint").exists());
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_what_is_done() {
    let folder = Folder::new();
    let child = start_endless(&folder, 0);
    let signal = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    let done = format!(": {} of", stored(&folder, "out.checkpoint").soups_done());
    assert_contains(&String::from_utf8_lossy(&output.stderr), &[&done, "the same command resumes"]);
}

#[test]
fn merge_names_what_is_wrong() {
    let folder = three_shards();
    run(&folder, "census --soups 100 --seed 6 --shard 2/3 -o other").text();
    run(&folder, "census --soups 100 --seed 5 --shard 2/2 -o half").text();
    for (files, culprit) in [
        ("1 other 3", "other: it does not belong with 1: its seed is 6 instead of 5"),
        ("1 2 half", "half: it overlaps 2: both count soups 50–65"),
        ("1 1", "overlaps"),
        ("1 3", "shard 2/3 is missing"),
        ("2", "1/3, 3/3"),
        ("1 half", "soups 33–49 are missing"),
        ("1 absent", "absent"),
    ] {
        run(&folder, &format!("merge {files} -o out")).assert_refused(1, culprit);
    }
    assert!(!folder.path("out").exists());
    assert_contains(&run(&folder, "merge 2").text(), &["Census of 33 soups", "shard 2/3"]);
}

#[test]
fn unfinished_work_is_not_overwritten() {
    let folder = three_shards();
    run(&folder, "merge 1 2 --partial -o out").text();
    folder.write("old", VERSION_1);
    let kept = folder.read("out");
    run(&folder, "census --soups 100 --seed 6 -o out").assert_refused(1, "seed is 5 instead of 6");
    run(&folder, "census --soups 100 --shard 1/3 -o out").assert_refused(1, "shard");
    run(&folder, "merge old -o out").assert_refused(1, "unfinished");
    run(&folder, "merge out --csv ./out").assert_refused(1, "named twice");
    assert_eq!(folder.read("out"), kept);
    folder.write("new.checkpoint", &kept[..kept.len() / 2]);
    run(&folder, "census --soups 100 -o new").assert_refused(1, "cut short");
}

#[test]
fn version_1_is_read_and_its_seed_gives_the_same_soups() {
    let objects = |text: &str| -> BTreeMap<String, Value> {
        let file: Value = serde_json::from_str(text).unwrap();
        let facts = |it: &Value| (it["code"].to_string(), json!([it["count"], it["fates"], it["sample"]]));
        file["objects"].as_array().unwrap().iter().map(facts).collect()
    };
    let folder = Folder::new();
    folder.write("old", format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")));
    assert_eq!(objects(&run(&folder, "merge old --json").text()), objects(VERSION_1));
    assert_eq!(objects(&run(&folder, "census --soups 30 --seed 1 --json").text()), objects(VERSION_1));
}

#[test]
fn a_checkpoint_of_version_1_is_resumed() {
    let (folder, settings) = (Folder::new(), "--soups 200000 --density 0.15 --seed 1");
    folder.write("out.checkpoint", include_str!("../fixtures/census-checkpoint-1.json"));
    let resumed = run(&folder, &format!("census {settings} -o out"));
    assert_contains(&resumed.stderr, &["resuming", "32512 of 200000"]);
    run(&folder, &format!("census {settings} -o whole")).text();
    assert_eq!(folder.read("out"), folder.read("whole"));
}

#[test]
fn damaged_files_and_bad_settings_are_refused() {
    let folder = Folder::new();
    for (from, to, culprit) in [
        ("\"version\":1", "\"version\":2", "update Life+"),
        ("\"version\":1,", "", "not a census file"),
        ("[[0,30]]", "[[0,31]]", "done"),
        ("[[0,30]]", "[[0,20],[10,30]]", "done"),
        ("\"code\":\"", "\"code\":\"=", "damaged"),
        ("\"count\":", "\"count\":-", "line 2"),
        ("\n]}", "", "cut short"),
    ] {
        fs::write(folder.path("bad"), VERSION_1.replacen(from, to, 1)).unwrap();
        run(&folder, "merge bad").assert_refused(1, culprit);
    }
    for (options, code, culprit) in [
        ("0", 1, "10^15"),
        ("10^30", 1, "10^15"),
        ("9 --board unbounded", 1, "bounded"),
        ("9 --board 8x9 --symmetry full", 1, "square"),
        ("9 --density 2", 2, "density"),
        ("9 --symmetry odd", 2, "half-turn"),
        ("9 --shard 0/2", 2, "I/N"),
        ("10^15 -o nowhere/out", 1, "nowhere"),
    ] {
        run(&folder, &format!("census --soups {options}")).assert_refused(code, culprit);
    }
}

#[test]
fn reports_show_objects_and_records() {
    let folder = Folder::new();
    folder.write("old", VERSION_1);
    let report = run(&folder, "merge old --top 2 --csv table --html page").text();
    assert_contains(&report, &["Census of 30 soups", "seed 1", "Commonest", "Rarest", "●", "Longest period"]);
    assert_contains(&run(&folder, "merge old --lang ru").text(), &["30 засевов", "Рекорды"]);
    assert_eq!(folder.read("table").lines().count(), stored(&folder, "old").objects().len() + 1);
    assert_eq!(folder.read("page").matches("<svg").count(), 4);
}
