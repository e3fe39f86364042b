use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{fixture, save};

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub error: String,
}

pub fn run(arguments: &[&str], input: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pipsheet"));
    let mut child =
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), error: text(output.stderr) }
}

pub fn words(line: &str) -> Ran {
    run(&line.split(' ').collect::<Vec<_>>(), "")
}

pub fn json_of(line: &str) -> Value {
    let ran = words(&format!("{line} --json"));
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}", ran.error))
}

#[test]
fn replay_prints_json_for_a_file() {
    let ran = run(&["replay", &fixture("kingdom-three-seats.pipsheet.json"), "--json"], "");
    let answer: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(
        [&answer["game"], &answer["over"], &answer["scores"], &answer["legal"]],
        [&json!("kingdom-dice"), &json!(true), &json!([11, 21, 27]), &json!([])]
    );
}

#[test]
fn replay_reads_standard_input_and_prints_a_summary() {
    let ran = run(&["replay", "-"], &save("kingdom-dice", "rules", 1, &["1 start 1", "roll 3 4"]).to_string());
    assert!(
        ran.out.starts_with("Kingdom Dice, 2 moves: in round 1\n    0  P1\nLegal moves: 1 attack north,"),
        "{}",
        ran.out
    );
}

#[test]
fn an_illegal_move_exits_1_with_its_number_its_text_and_why() {
    let ran = run(
        &["replay", "-", "--json"],
        &save("kingdom-dice", "rules", 1, &["1 start 1", "roll 1 2", "1 farm 6"]).to_string(),
    );
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    assert!(ran.error.contains("Move 3, \"1 farm 6\", is refused. Neither die shows 6"), "{}", ran.error);
}

#[test]
fn other_errors_exit_1_and_name_the_cause() {
    for (line, cause) in [
        ("replay no-such-file", "no-such-file"),
        ("simulate yacht", "\"yacht\""),
        ("simulate kingdom-dice --players 9", "not 9"),
        ("simulate kingdom-dice --bot casual,expert", "names 2 bots, but --players is 1"),
        ("simulate kingdom-dice --house-rule no-dice", "no-dice"),
        ("simulate kingdom-dice --quest old-road", "no quests"),
        ("simulate drophammers --quest new-road", "foothills, old-road and giants-gate"),
        ("simulate monster-lands", "Monster Lands (monster-lands) is a companion"),
        ("odds --dice 31 --capture 9 --kill 12", "at most 30 dice, not 31"),
        ("odds --dice 3 --capture 12 --kill 12", "capture value, 12, must be below the kill value, 12"),
    ] {
        let ran = words(line);
        assert!(ran.status == 1 && ran.error.contains(cause), "{line}: {}", ran.error);
    }
}

#[test]
fn wrong_usage_exits_2() {
    let simulations = ["--games 0", "--bot oracle", "--threads 0"].map(|flag| format!("simulate kingdom-dice {flag}"));
    for line in ["replay", "juggle"].into_iter().chain(simulations.iter().map(String::as_str)) {
        assert_eq!(words(line).status, 2, "{line}");
    }
}

#[test]
fn simulate_depends_on_its_seed_alone() {
    let simulate = |seed| {
        let mut figures = json_of(&format!("simulate kingdom-dice --bot random --players 2 --games 50 --seed {seed}"));
        assert!(figures["seconds"].take().is_f64());
        figures
    };
    let figures = simulate(1);
    assert_eq!(figures, simulate(1));
    assert_ne!(figures, simulate(2));
    assert_eq!(figures["games"], 50);
    assert!(figures["moves"].as_u64().unwrap() > 50 * 15 && figures["median_rounds"].as_f64().unwrap() >= 5.0);
}

#[test]
fn simulate_gives_the_same_figures_on_any_number_of_threads() {
    for game in ["kingdom-dice --players 2 --bot casual,random --games 2003", "drophammers --bot expert --games 5"] {
        let [one, three] = [1, 3].map(|threads| {
            let mut figures = json_of(&format!("simulate {game} --threads {threads}"));
            figures["seconds"].take();
            figures
        });
        assert_eq!(one, three);
    }
}

#[test]
fn simulate_seats_several_bots_and_reports_each_seat() {
    let figures = json_of("simulate kingdom-dice --players 3 --bot random,casual --games 300");
    let of_seats = |field: &str| [0, 1, 2].map(|seat| figures["seats"][seat][field].as_f64().unwrap());
    let (means, wins) = (of_seats("mean_score"), of_seats("win_rate"));
    assert!(means[0] < 15.0 && means[1] > 25.0 && means[2] > 25.0, "{means:?}");
    assert!((means.iter().sum::<f64>() / 3.0 - figures["mean_score"].as_f64().unwrap()).abs() < 1e-9);
    assert!((1.0..1.2).contains(&wins.iter().sum::<f64>()), "only ties add to more than 1: {wins:?}");
}

#[test]
fn simulate_plays_by_the_house_rules_that_it_is_given() {
    let moves = |flags: &str| json_of(&format!("simulate kingdom-dice --games 50{flags}"))["moves"].take();
    assert_ne!(moves(""), moves(" --house-rule distinct-actions --house-rule free-x-gates"));
}

#[test]
fn simulate_prints_a_histogram_of_every_sheet_and_no_bar_off_a_terminal() {
    let ran = words("simulate kingdom-dice --players 2 --games 250");
    let bars = ran.out.lines().skip_while(|line| !line.ends_with("Sheets")).skip(1);
    let sheets: u32 = bars.map(|bar| bar.rsplit(' ').next().unwrap().parse::<u32>().unwrap()).sum();
    assert_eq!((sheets, ran.error.as_str()), (500, ""), "{}", ran.out);
}

#[test]
fn simulate_takes_a_quest_by_id_or_from_a_file_and_reports_its_rates() {
    let simulate = |quest: &str| {
        let mut figures = json_of(&format!("simulate drophammers --bot casual --games 50 --quest {quest}"));
        figures["seconds"].take();
        figures
    };
    let figures = simulate("foothills");
    assert_eq!(figures, simulate("quests/foothills.quest.json"));
    assert_ne!(figures, simulate("old-road"));
    assert!(figures["win_rate"].as_f64().unwrap() < figures["completion_rate"].as_f64().unwrap());
    assert!(json_of("simulate kingdom-dice --games 1").get("completion_rate").is_none());
}

#[test]
fn the_random_bot_finishes_drophammers_at_every_party_size() {
    for players in 1..=4 {
        assert_eq!(json_of(&format!("simulate drophammers --players {players} --games 50"))["games"], 50);
    }
}

#[test]
fn a_bad_quest_file_exits_1_and_names_the_field() {
    let quest = json!({ "format": "pipsheet-quest", "version": 1, "title": "Empty", "monsters": [] });
    let ran = run(&["simulate", "drophammers", "--quest", "-"], &quest.to_string());
    assert!(ran.status == 1 && ran.error.contains("\"monsters\""), "{}", ran.error);
}

fn assert_odds(arguments: &str, capture: f64, kill: f64) {
    let odds = json_of(&format!("odds {arguments}"));
    for (field, expected) in [("capture", capture), ("kill", kill)] {
        assert!((odds[field].as_f64().unwrap() - expected).abs() < 1e-12, "{arguments}: {odds}");
    }
}

#[test]
fn odds_takes_bonuses_of_either_sign() {
    assert_odds("--dice 3 --capture 12 --kill 15 --per-die 2", 59.0 / 108.0, 20.0 / 27.0);
    assert_odds("--dice 3 --capture 7 --kill 10 --bonus -2", 61.0 / 108.0, 3.0 / 8.0);
    assert_odds("--dice 3 --capture 7 --kill 10 --bonus=-2", 61.0 / 108.0, 3.0 / 8.0);
    assert_odds("--dice 1 --capture 1 --kill 3 --per-die -3", 2.0 / 6.0, 1.0 / 6.0);
}

#[test]
fn odds_does_not_overflow() {
    let (least, most) = (i32::MIN, i32::MAX);
    assert_odds(&format!("--dice 30 --capture 1 --kill {most} --bonus {most} --per-die {most}"), 0.0, 1.0);
    assert_odds(&format!("--dice 30 --capture {least} --kill {most} --bonus {least} --per-die {least}"), 1.0, 0.0);
    assert_odds(&format!("--dice 1 --capture 0 --kill 3 --bonus {least} --per-die {most}"), 0.5, 0.5);
}

#[test]
fn odds_prints_percentages_without_json() {
    assert_eq!(words("odds --dice 3 --capture 9 --kill 12").out, "Capture  56.48%\nKill     37.50%\n");
    assert_eq!(words("odds --dice 30 --capture 180 --kill 181").out, "Capture  <0.01%\nKill      0.00%\n");
    assert!(words("odds --dice 30 --capture 30 --kill 31").out.ends_with("Kill    >99.99%\n"));
    assert_eq!(words("odds --dice 30 --capture 1 --kill 2 --bonus 2").out, "Capture   0.00%\nKill    100.00%\n");
}

#[test]
fn a_slip_in_the_json_is_quoted_with_a_caret_beneath_it() {
    let ran = run(&["replay", "-"], "{\n  \"é\": 1,\n}");
    assert!(ran.error.ends_with("closing bracket.\n  \"é\": 1,\n        ^\n"), "{}", ran.error);
}

#[test]
fn a_closed_standard_error_still_gives_the_usual_status() {
    for (arguments, status) in [(["replay", "no-such-file"], 1), (["replay", "--no-such-flag"], 2)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Command::new(env!("CARGO_BIN_EXE_pipsheet")).args(arguments).stderr(writer).status().unwrap();
        assert_eq!(ran.code(), Some(status));
    }
}
