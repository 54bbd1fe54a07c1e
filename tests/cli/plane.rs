//! Long runs on the plane, and results too large to list.

use crate::support::{Folder, assert_contains};

fn patterns() -> Folder {
    let folder = Folder::new();
    folder.write("acorn.rle", "x = 7, y = 3\nbo$3bo$2o2b3o!");
    let gun = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
    folder.write("gun.rle", format!("x = 36, y = 9\n{gun}"));
    folder
}

#[test]
fn known_populations_are_reached() {
    let folder = patterns();
    for (file, generations, engine, population) in [
        ("acorn.rle", "5206", "auto", 633),
        ("acorn.rle", "5206", "tiles", 633),
        ("acorn.rle", "5206", "hashlife", 633),
        ("gun.rle", "2^30", "auto", 178_957_021),
        ("gun.rle", "2^30", "hashlife", 178_957_021),
    ] {
        let report = folder.lifeplus(&["run", file, "-g", generations, "--engine", engine, "--json"]).json();
        assert_eq!(report["population"]["white"], population, "{file} {engine}");
    }
}

#[test]
fn a_vast_result_is_drawn_saved_and_painted_without_listing() {
    let folder = patterns();
    let picture = folder.lifeplus(&["run", "gun.rle", "-g", "2^100", "--engine", "hashlife", "-o", "far.mc"]).text();
    assert!(picture.lines().filter(|line| line.contains(['▒', '▓', '█'])).count() >= 16, "{picture}");
    assert_eq!(folder.lifeplus(&["run", "far.mc", "-g", "0"]).text(), picture);

    let halves = folder.lifeplus(&["convert", "far.mc", "--colour", "halves", "-o", "two.mc", "--json"]).json();
    let [white, black] = ["white", "black"].map(|colour| halves["population"][colour].as_f64().unwrap());
    assert!(white > 1e28 && (white / black - 1.0).abs() < 1e-9, "{halves}");
    folder.lifeplus(&["run", "far.mc", "--colour", "parts"]).assert_refused(1, "halves");
    folder.lifeplus(&["convert", "far.mc", "-o", "far.rle"]).assert_refused(1, "macrocell");
}

#[test]
fn a_result_that_its_format_cannot_hold_goes_to_a_new_macrocell_file() {
    let folder = patterns();
    folder.write("end.mc", "precious");
    let outcome = folder.lifeplus(&["run", "gun.rle", "-g", "2^100", "--engine", "hashlife", "-o", "end.rle.gz"]);
    assert_eq!((outcome.code, outcome.stderr.lines().count()), (Some(1), 1), "{outcome:?}");
    assert_contains(&outcome.stderr, &["end.rle.gz", "saved in end-2.mc"]);
    assert_eq!((folder.read("end.mc").as_str(), folder.file_count()), ("precious", 4));
    assert_eq!(folder.lifeplus(&["run", "end-2.mc", "-g", "0"]).text(), outcome.stdout);
}

#[test]
fn the_memory_budget_can_be_set() {
    let folder = patterns();
    let run = |memory| folder.lifeplus(&["run", "acorn.rle", "-g", "5206", "--memory", memory, "--json"]);
    assert_eq!(run("64 MB").json()["population"]["white"], 633);
    run("lots").assert_refused(2, "--memory");
}

#[test]
fn a_run_that_outgrows_its_memory_keeps_the_ground_gained() {
    let folder = Folder::new();
    let run = folder.lifeplus(&[
        "run",
        "gosper gun",
        "-g",
        "10^9",
        "--engine",
        "tiles",
        "--memory",
        "1M",
        "-o",
        "end.rle",
        "--json",
    ]);
    let (shown, saved) = (
        run.stdout.parse::<serde_json::Value>().unwrap(),
        folder.lifeplus(&["run", "end.mc", "-g", "0", "--json"]).json(),
    );
    assert_eq!(
        (run.code, &shown["generation"], &shown["population"]),
        (Some(1), &saved["generation"], &saved["population"])
    );
    assert!(run.stderr.contains(&format!("reached generation {} of", shown["generation"])) && shown["generation"] != 0);
}
