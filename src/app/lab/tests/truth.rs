//! What is shown is true of what is on the board.

use super::*;

#[test]
fn sowing_the_whole_field_keeps_nothing_of_the_old_position() {
    let mut lab = Lab::on(&Host::new(), "#N Old\n#CXRLE Pos=500,500\nx = 2, y = 2\n2o$2o!");
    let sown = lab.done(json!({"type": "sow", "density": 1}));
    assert_eq!((&sown["name"], &sown["bounds"]["width"]), (&Value::Null, &json!("64")));
    assert_eq!(lab.undo()["name"], "Old");

    let mut lab = Lab::on(&Host::new(), FLASH);
    lab.step(4);
    let sown = lab.done(json!({"type": "sow", "density": 0.5}));
    assert_eq!((&sown["generation"], &sown["reserve"]["white"]), (&json!("0"), &json!("0")));
}

#[test]
fn the_colourings_count_generations_as_identify_does() {
    let mut lab = Lab::on(&Host::new(), "h345");
    lab.step(1);
    assert_eq!(lab.ask(json!({"type": "identify"}))["lines"][0], "Everything has died by generation 2.");
    assert_eq!(lab.ask(json!({"type": "colourings"}))["generations"]["settles"], "2");
}

#[test]
fn a_seek_can_leave_out_later_acts_in_one_undo_step() {
    let mut lab = Lab::on(&Host::new(), FLASH);
    let unhindered = lab.step(4)["notation"].clone();
    lab.seek(2);
    lab.done(json!({"type": "change", "change": "clear"}));
    let start = lab.seek(0);
    let reached = lab.done(json!({"type": "seek", "generation": 4, "without_acts": true}));
    assert_eq!((&reached["notation"], &reached["timeline"]["acts"]), (&unhindered, &json!([])));
    assert_eq!(lab.undo()["timeline"], start["timeline"]);
}

#[test]
fn a_film_of_the_run_has_its_generations_and_its_acts() {
    let film = |lab: &mut Lab, run: bool| {
        let gif = lab.file(json!({"type": "export", "format": "gif", "style": "cells", "run": run}));
        let mut decoder = gif::Decoder::new(&gif[..]).unwrap();
        std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|frame| frame.buffer.to_vec())).collect::<Vec<_>>()
    };
    let mut lab = Lab::on(&Host::new(), "h345");
    lab.step(2);
    let plain = film(&mut lab, true);
    assert_eq!((plain.len(), film(&mut lab, false).len()), (3, 1));
    lab.seek(0);
    assert_eq!(film(&mut lab, true), plain);

    lab.seek(1);
    lab.put(0, None);
    lab.step(1);
    let acted = film(&mut lab, true);
    assert!(acted.len() == 3 && acted[0] == plain[0] && acted[1] != plain[1]);
}

#[test]
fn a_refusal_gives_advice_that_the_page_can_follow() {
    let mut lab = Lab::on(&Host::new(), "empty");
    lab.sow_torus(200);
    let refusal = lab.ask(json!({"type": "export", "format": "png", "style": "board"}));
    assert!(refusal["error"].as_str().unwrap().ends_with("choose the picture \"Cells\""), "{refusal}");
}
