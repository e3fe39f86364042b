//! Who counts in a group's games, its standings, and which daily games reach its board.

use pipsheet::games::{DAILY_SETUPS, drophammers, entry_of};
use pipsheet::groups::wire::{Counts, Group, Member, Tally};
use pipsheet::groups::{Span, daily_score, members_at_table, members_on_paper, standings};
use pipsheet::play::{Header, Mode, Session, SharedDice};
use serde_json::{Value, json};

use crate::standings::played_on;
use crate::support::{Driven, open, with};

const DAY: &str = "2027-03-01";

fn members() -> Vec<Member> {
    ["Ada", "Bo", "Cy"].map(|name| Member { id: name.to_lowercase(), name: name.to_owned() }).into()
}

fn ids(seated: Vec<Option<&Member>>) -> String {
    Vec::from_iter(seated.iter().map(|member| member.map_or("-", |member| &member.id))).join(" ")
}

#[test]
fn a_seat_counts_for_its_phones_member_and_otherwise_by_name() {
    let members = members();
    let (ada, bo) = (members.first(), members.get(1));
    let at_table =
        |names: [&str; 3], holders: [_; 3]| ids(members_at_table(&names.map(String::from), &holders, &members));
    assert_eq!(at_table(["Queen", "Ada", "Cy"], [ada, bo, None]), "ada bo -");
    assert_eq!(at_table(["cy", "Ada", "Guest"], [ada, ada, ada]), "cy ada -");
    assert_eq!(at_table(["Ada", "Bo", "King"], [ada, ada, bo]), "ada - bo");
    assert_eq!(ids(members_on_paper(&["BO", "Dot", "Ada"].map(String::from), &members)), "bo - ada");
}

#[test]
fn standings_go_by_wins_and_equals_share_a_place() {
    let counts = |(games, wins)| Counts { games, wins, contests: games, best: (games > 0).then_some(50) };
    let tally = |member: &str, game: &str, year, all_time| Tally {
        member: member.to_owned(),
        game: game.to_owned(),
        year: counts(year),
        all_time: counts(all_time),
    };
    let tallies = vec![
        tally("ada", "kingdom-dice", (0, 0), (9, 2)),
        tally("bo", "kingdom-dice", (2, 1), (2, 1)),
        tally("bo", "drophammers", (0, 0), (3, 3)),
        tally("cy", "kingdom-dice", (2, 1), (2, 1)),
    ];
    let group = Group { members: members(), tallies, ..Group::default() };
    let rows = |span, game| {
        let row =
            |placed: pipsheet::groups::Placed| (placed.place, placed.member, placed.counts.wins, placed.counts.best);
        Vec::from_iter(standings(&group, span, game).into_iter().map(row))
    };
    assert_eq!(rows(Span::Year, None), [(1, 1, 1, None), (1, 2, 1, None)]);
    assert_eq!(rows(Span::AllTime, None), [(1, 1, 4, None), (2, 0, 2, None), (3, 2, 1, None)]);
    assert_eq!(rows(Span::AllTime, Some("drophammers")), [(1, 1, 3, Some(50))]);
}

fn on_board(game: &Session) -> Option<i32> {
    daily_score(game, entry_of(DAILY_SETUPS, game.header().game)).ok().map(|(_, result)| result.score)
}

#[test]
fn only_a_finished_game_on_the_days_dice_and_rules_is_scored() {
    let on = |day: &str, ends| played_on(&SharedDice::Daily(day.to_owned()), "Ada", 6, 1, ends);
    let game = on(DAY, true);
    assert_eq!(on_board(&game), Some(game.referee().scores()[0]));
    assert_eq!(on_board(&on(DAY, false)), None);

    let [save, other] = [game, on("2027-03-02", true)].map(|game| game.export().parse::<Value>().unwrap());
    for (field, value) in [("moves", other["moves"].clone()), ("options", json!({ "free-x-gates": true }))] {
        assert_eq!(on_board(&open(&with(save.clone(), field, value))), None, "{field}");
    }
}

#[test]
fn a_daily_quest_must_be_that_days() {
    let given_up = |quest_of: &str| {
        let dice = SharedDice::Daily(DAY.to_owned());
        let mut header = Header::on_shared_dice(&drophammers::GAME, &dice, Mode::Rules, String::new());
        header.start.setup = drophammers::daily::setup_on(quest_of);
        let mut game = Session::new(&drophammers::RULEBOOK, header).unwrap();
        game.play("quit").unwrap();
        on_board(&game)
    };
    assert_eq!([given_up(DAY), given_up("2027-03-02")], [Some(15), None]);
}
