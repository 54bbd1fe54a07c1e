use serde_json::{Value, json};

use crate::support::{Folder, assert_contains, lifeplus};

fn autoplay(seed: u64) -> Value {
    lifeplus(&["kolobok", "--autoplay", "--json", "--seed", &seed.to_string()]).json()
}

#[test]
fn the_autopilot_mostly_clears_the_first_maze_and_still_loses_lives() {
    let games: Vec<_> = (1..=20).map(autoplay).collect();
    assert!(games.iter().filter(|game| game["mazes_cleared"] != 0).count() > 10);
    assert!(games.iter().all(|game| game["lives_lost"] != 0 && game["score"] != 0));
    assert_eq!(games[0], autoplay(1));
    assert_ne!(games[0]["score"], games[1]["score"]);
}

#[test]
fn own_mazes_are_played_in_order_for_a_bounded_time() {
    let folder = Folder::new();
    folder.write("a.txt", "#####\n#K.*#\n#####\n");
    let arguments = ["kolobok", "--autoplay", "--json", "--seed", "3", "--maze", "a.txt", "--maze", "a.txt"];
    let whole = folder.lifeplus(&arguments).json();
    assert_eq!([&whole["score"], &whole["mazes_cleared"], &whole["outcome"]], [&json!(1120), &json!(2), &json!("won")]);
    assert_eq!(
        folder.lifeplus(&[&arguments[..], &["--ticks", "50"]].concat()).json(),
        json!({"seed": 3, "score": 10, "mazes_cleared": 0, "lives_lost": 0, "ticks": 50, "outcome": "unfinished"})
    );
    assert_contains(
        &folder.lifeplus(&["kolobok", "--autoplay", "--maze", "a.txt", "--lang", "ru"]).text(),
        &["Очки: 560"],
    );
}

#[test]
fn a_maze_of_version_1_is_played() {
    let maze = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/maze-version-1.txt");
    assert_ne!(lifeplus(&["kolobok", "--autoplay", "--json", "--seed", "1", "--maze", maze]).json()["score"], 0);
}

#[test]
fn what_cannot_be_played_is_refused() {
    let folder = Folder::new();
    folder.write("open.txt", "#####\n#K..\n#####\n");
    folder.lifeplus(&["kolobok", "--maze", "open.txt"]).assert_refused(1, "open.txt: line 2, column 5");
    folder.lifeplus(&["kolobok", "--maze", "none.txt"]).assert_refused(1, "none.txt");
    folder.lifeplus(&["kolobok"]).assert_refused(1, "needs a terminal");
    folder.lifeplus(&["kolobok", "--json"]).assert_refused(2, "--autoplay");
}

#[cfg(unix)]
mod on_a_terminal {
    use rustix::process::Signal;

    use super::*;
    use crate::terminal::Terminal;

    const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";
    const SHOW_CURSOR: &str = "\x1b[?25h";

    fn start(folder: &Folder, rows: u16) -> Terminal {
        Terminal::run(folder.command(&["kolobok", "--data", "data", "--seed", "1"]), 80, rows)
    }

    #[test]
    fn every_way_out_restores_the_terminal() {
        type Leave = fn(&mut Terminal);
        let ways: [(Leave, _); 4] = [
            (|terminal| terminal.type_keys("q"), 0),
            (|terminal| terminal.type_keys("\x03"), 130),
            (|terminal| terminal.signal(Signal::INT), 130),
            (|terminal| terminal.signal(Signal::TERM), 130),
        ];
        for (leave, code) in ways {
            let folder = Folder::new();
            let mut terminal = start(&folder, 24);
            terminal.wait_for("quits");
            assert!(!terminal.echoes());
            leave(&mut terminal);
            assert!(terminal.wait_for(LEAVE_ALTERNATE_SCREEN).contains(SHOW_CURSOR));
            assert_eq!((terminal.exit_code(), terminal.echoes()), (Some(code), true));
        }
    }

    #[test]
    fn the_best_score_is_kept() {
        let folder = Folder::new();
        let mut terminal = start(&folder, 24);
        terminal.wait_for("quits");
        terminal.type_keys("\x1b[D");
        // A golovan's face, which shows only once the game is under way.
        terminal.wait_for("!!");
        terminal.type_keys("q");
        terminal.wait_for("seed 1.");
        let best = serde_json::from_str::<Value>(&folder.read("data/kolobok.json")).unwrap()["best"].clone();
        assert_ne!(best, 0);
        terminal.wait_for(&format!("Score {best};"));
    }

    #[test]
    fn a_small_terminal_is_told_what_it_needs() {
        let folder = Folder::new();
        let mut terminal = start(&folder, 10);
        terminal.wait_for("the terminal is 80×10, and this maze needs 60×16");
        assert_eq!(terminal.exit_code(), Some(1));
    }
}
