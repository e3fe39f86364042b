//! One harness of invariants over the `Game` trait, run on random play of every game in both modes.

use crate::support::{Driven, read_bytes, read_text, rescue};
use pipsheet::games::RULEBOOKS;
use pipsheet::games::drophammers::rules::quest::{self, ByParty, Damage};
use pipsheet::games::drophammers::rules::{self as drophammers, Journey, Square};
use pipsheet::games::kingdom::rules::{self as kingdom, Kingdom, SheetCell, Sheets};
use pipsheet::games::monster_lands::rules::{self as monster_lands, Campaign};
use pipsheet::play::{Header, Mode, Session};
use pipsheet::rules::pencil::Pencil;
use pipsheet::rules::{Events, Game, Move, Profile, Role, Seat, Setup};
use pipsheet::saves::ReadError;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{fixture, notation};

const LONGEST_GAME: usize = 20_000;

/// What the harness needs to know of a game.
trait Sampled: Game {
    const PROFILE: &'static Profile;
    const MODE: Mode = Mode::Rules;
    const LEGAL_IS_COMPLETE: bool = false;
    /// Moves that are tried at every step, since play may be unable to go on without them.
    const STANDBYS: &[&str] = &[];

    fn setup(_: &mut ChaCha8Rng) -> Setup {
        (Self::PROFILE.usual_setup)()
    }

    /// A move that may well be illegal. It covers the kinds of move that `legal` leaves out.
    fn sample(random: &mut ChaCha8Rng, seats: usize) -> String;
}

/// Fills each `{a|b|c}` of a random template with one of its choices, `{seat}` with a seat and `{face}` with a face.
fn fill(templates: &[&str], random: &mut ChaCha8Rng, seats: usize) -> String {
    let template = templates.choose(random).unwrap();
    let part = |(index, part): (usize, &str)| match part {
        _ if index % 2 == 0 => part.to_owned(),
        "seat" if random.random_ratio(1, 20) => (seats + 1).to_string(),
        "seat" => random.random_range(1..=seats).to_string(),
        "face" => random.random_range(1..=6).to_string(),
        choices => (*choices.split('|').collect::<Vec<_>>().choose(random).unwrap()).to_owned(),
    };
    template.split(['{', '}']).enumerate().map(part).collect()
}

impl Sampled for Kingdom {
    const PROFILE: &'static Profile = &kingdom::PROFILE;
    const LEGAL_IS_COMPLETE: bool = true;

    fn sample(random: &mut ChaCha8Rng, seats: usize) -> String {
        let templates = [
            "{seat} {start|raid|farm|mine|take food|take gem|take farm|take mine} {face}",
            "{seat} {farm|mine} {face} gems",
            "{seat} {attack|take defense} {north|east|south|west}",
            "{seat} {research|take tech} {double-gem|double-food|trade|scouts|walls|prestige}",
            "{seat} hire {A|B|C|D}",
            "{seat} {defend|leap|extend|home|done}",
        ];
        if random.random_ratio(1, 4000) { "end".to_owned() } else { fill(&templates, random, seats) }
    }
}

impl Sampled for Pencil<Sheets> {
    const PROFILE: &'static Profile = &kingdom::PROFILE;
    const MODE: Mode = Mode::Pencil;

    fn sample(random: &mut ChaCha8Rng, seats: usize) -> String {
        let cell = *SheetCell::all().choose(random).unwrap();
        let mark = format!("{{seat}} set {cell} {{0|1|1|2|5|7|12|13|X}}");
        if random.random_ratio(1, 100) { "end".to_owned() } else { fill(&[&mark], random, seats) }
    }
}

impl Sampled for Journey {
    const PROFILE: &'static Profile = &drophammers::PROFILE;
    const STANDBYS: &[&str] = &["march", "brace"];

    /// Random players die early in a real quest, so half of the games face monsters that barely hurt.
    fn setup(random: &mut ChaCha8Rng) -> Setup {
        let mut quest = quest::built_in("foothills").unwrap();
        if random.random() {
            for monster in &mut quest.monsters {
                (monster.hp, monster.damage) = (ByParty::fixed(4), Damage { dice: 1, modifier: -5 });
            }
        }
        drophammers::setup_for(&quest)
    }

    fn sample(random: &mut ChaCha8Rng, seats: usize) -> String {
        let square = *Square::all().collect::<Vec<_>>().choose(random).unwrap();
        let cover = format!("{{seat}} fill {square} with {{face}} {{face}}");
        let templates = [
            &cover,
            "{seat} {hit|absorb|strike} {1|2|3|9} with {face} {face}",
            "{seat} {heal|resurrect} {seat} with {face} {face}",
            "{seat} {aid|repulse|storm|berzerk|drop|mirror} with {face} {face}",
            "{seat} {luck|boost|retaliate|block|reflect|retaliate on 1} {face}",
            "{seat} {lead|done|level die|level hp}",
        ];
        match random.random_range(0..4000) {
            0 => "quit".to_owned(),
            1..40 => fill(&[r#"{seat} name "{Thud|  Old \"Ünder\"|}""#], random, seats),
            _ => fill(&templates, random, seats),
        }
    }
}

impl Sampled for Pencil<drophammers::Sheets> {
    const PROFILE: &'static Profile = &drophammers::PROFILE;
    const MODE: Mode = Mode::Pencil;
    const STANDBYS: &[&str] = &["roll 3 5"];

    fn sample(random: &mut ChaCha8Rng, seats: usize) -> String {
        let cell = *drophammers::SheetCell::all().collect::<Vec<_>>().choose(random).unwrap();
        let shared = format!(r#"set {cell} {{0|1|1|4|6|31|999|10000|X|"Thud"}}"#);
        let own = format!("{{seat}} {shared}");
        if random.random_ratio(1, 100) { "end".to_owned() } else { fill(&[&shared, &own], random, seats) }
    }
}

impl Sampled for Campaign {
    const PROFILE: &'static Profile = &monster_lands::PROFILE;
    const STANDBYS: &[&str] = &["1 set gold 20", "1 battle monster strength 2 attack 3 capture 6 kill 9 T3 path 1"];

    fn sample(random: &mut ChaCha8Rng, seats: usize) -> String {
        let cell = *monster_lands::SheetCell::all().collect::<Vec<_>>().choose(random).unwrap();
        let adjustment = format!("{{|1 |2 }}set {cell} {{0|1|1|4|9|30|999|1000}}");
        let templates = [
            &adjustment,
            "next",
            "tile W{1|2|3|4|5|6|7|8|9} price {0|3|7|100} ammo {face} defense {0|2} worn-ammo 1 worn-defense {0|1}",
            "{draw W1|draw W5|draw T1|bag W2 0|bag W3 2|bag M1 1}",
            "{seat} buy {less 3|T7|L2|gate|gate less 1|gate T7} {|replacing}",
            "{seat} gate {lodge|tavern|alchemist|armory|bazaar} {0|1|2|3|40}",
            "{seat} settle {fire|water|forge} with {fire|air|forge}",
            "{seat} {sell 0|sell 1|sell 5|use W1|return 1|return 2|scrap 3}",
            "{seat} battle monster {|of air in air} strength {face} attack {face} capture {0|5|12} kill {9|12} \
             glory {face} trophy 2 {M1|M2|M5|T2|T5} {E1|E2|E3|K2|T8} {|path 1|W7 worn ammo 2}",
            "{seat} battle land magic {face} persuasion {0|1|11} conquer {3|14} gold 3 {T3|T4|T9} {|path 1|path 2}",
            "{seat} battle monster strength {face} kill {3|9} {stored|path 1}",
            "{seat} declare {kill|capture|conquest|loss} {|defended} {|fired} {monster|land} {|stored|path 1|W7 new}",
            "{seat} send {|1|2|13} {|glory 3|gold 100}",
            "{seat} collect {|glory 3|gold 100|trophy 2} {|fallen}",
            "{seat} mercenary {1|2|13} \"{|Sela}\" strength {face} {|T5|E2 T7}",
            "{seat} {dismiss 1|dismiss 3|own L1|disown L1|own T1}",
            "{seat} throw {strength|magic|persuasion|ammo} {0|2|3}",
            "roll {face} {|1|6 6}",
        ];
        fill(&templates, random, seats)
    }
}

impl Sampled for Pencil<monster_lands::Sheets> {
    const PROFILE: &'static Profile = &monster_lands::PROFILE;
    const MODE: Mode = Mode::Pencil;
    const STANDBYS: &[&str] = &["roll 3 5"];

    fn sample(random: &mut ChaCha8Rng, seats: usize) -> String {
        let cell = *monster_lands::SheetCell::all().collect::<Vec<_>>().choose(random).unwrap();
        let shared = format!("set {cell} {{0|1|1|4|9|99|999|1000|X}}");
        let own = format!("{{seat}} {shared}");
        if random.random_ratio(1, 100) { "end".to_owned() } else { fill(&[&shared, &own], random, seats) }
    }
}

/// A random game. A failure shrinks to the fewest seats, house rules and taps that still show it.
#[derive(Clone, Debug)]
struct Trial {
    seed: u64,
    seats: usize,
    house_rules: Vec<bool>,
    most_taps: usize,
}

fn trials(profile: &'static Profile) -> impl Strategy<Value = Trial> {
    let house_rules = prop::collection::vec(any::<bool>(), profile.house_rules.len());
    // Far more taps than a game has, so that nearly every one is played to its end.
    (any::<u64>().no_shrink(), profile.seats.clone(), house_rules, 0..10 * LONGEST_GAME)
        .prop_map(|(seed, seats, house_rules, most_taps)| Trial { seed, seats, house_rules, most_taps })
}

fn check_random_game<G: Sampled>(&Trial { seed, seats, ref house_rules, most_taps }: &Trial) {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let rulebook = RULEBOOKS.iter().find(|rulebook| rulebook.game.is_called(G::PROFILE.id)).unwrap();
    let mut header = Header::new(rulebook.game, G::MODE, vec![String::new(); seats]);
    header.start.house_rules =
        G::PROFILE.house_rules.iter().map(|rule| (*rule).to_owned()).zip(house_rules.clone()).collect();
    header.start.setup = G::setup(random);
    header.notes.seed = Some(seed.to_string());
    let mut session = Session::new(rulebook, header).unwrap();
    let state = |session: &Session| session.referee().state::<G>().unwrap().clone();
    let mut before_tap = state(&session);

    for _ in 0..most_taps {
        if session.referee().is_over() {
            assert!(session.referee().legal().is_empty() && session.referee().awaited().is_none());
            break;
        }
        assert!(session.log().len() < LONGEST_GAME, "the game does not end");
        let (game, position) = (state(&session), session.log().len());
        let mut playable = check_listed_moves(&game);
        playable.extend((0..4).filter_map(|_| check_sample(&game, &G::sample(random, seats))));
        playable.extend(G::STANDBYS.iter().filter_map(|text| check_sample(&game, text)));
        match (playable.choose(random), game.awaited()) {
            (Some(mv), awaited) if awaited.is_none() || random.random() => session.tap(&mv.to_string()).unwrap(),
            (_, Some(_)) => session.roll().unwrap(),
            (_, None) => panic!("stuck after {:?}", notation(&session)),
        }
        // Dice that the app rolls for an earlier tap are taken back with that tap.
        if session.log()[position].is_tap() {
            before_tap = game;
        }
        let tap = session.log().iter().rfind(|entry| entry.is_tap()).unwrap().role;
        let was_led_into = session
            .log()
            .iter()
            .rev()
            .filter(|entry| entry.role == tap)
            .filter(|entry| entry.is_tap())
            .nth(1)
            .is_some_and(|entry| entry.leads_on);
        if random.random_ratio(1, 25) && !was_led_into {
            let after = state(&session);
            session.undo(if let Role::Seat(seat) = tap { seat } else { Seat::FIRST });
            assert_eq!(state(&session), before_tap, "undo restores the state");
            session.redo();
            assert_eq!(state(&session), after, "redo restores the state");
        }
    }
    for text in [session.compact(), session.export()] {
        let reloaded = read_text(&text).unwrap();
        assert_eq!(
            (state(&reloaded), reloaded.log(), reloaded.compact()),
            (state(&session), session.log(), session.compact())
        );
    }
}

fn check_listed_moves<G: Game>(game: &G) -> Vec<G::Move> {
    let legal = game.legal();
    for (index, mv) in legal.iter().enumerate() {
        assert!(!legal[..index].contains(mv), "{mv} is listed twice");
        assert!(matches!(mv.role(), Role::Seat(_)), "{mv} is no seat's move");
        assert_eq!(mv.to_string().parse().as_ref(), Ok(mv), "notation round-trips");
        game.clone()
            .apply(mv, &mut Events::ignored())
            .unwrap_or_else(|why| panic!("{mv} is listed but refused: {why:?}"));
    }
    assert!(game.forced().iter().all(|mv| legal.contains(mv)));
    legal
}

/// The sampled move, if it is legal.
fn check_sample<G: Sampled>(game: &G, text: &str) -> Option<G::Move> {
    let mv: G::Move = text.parse().unwrap_or_else(|error| panic!("{text}: {error:?}"));
    assert_eq!(mv.to_string().parse().as_ref(), Ok(&mv), "notation round-trips");
    let mut after = game.clone();
    if after.apply(&mv, &mut Events::ignored()).is_err() {
        assert_eq!(&after, game, "refusing {mv} changes nothing");
        return None;
    }
    assert!(
        !G::LEGAL_IS_COMPLETE || mv.role() == Role::Table || game.legal().contains(&mv),
        "{mv} is legal but not listed"
    );
    Some(mv)
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn kingdom_dice_keeps_the_invariants(trial in trials(&kingdom::PROFILE)) {
        check_random_game::<Kingdom>(&trial);
        check_random_game::<Pencil<Sheets>>(&trial);
    }

    #[test]
    fn drophammers_keeps_the_invariants(trial in trials(&drophammers::PROFILE)) {
        check_random_game::<Journey>(&trial);
        check_random_game::<Pencil<drophammers::Sheets>>(&trial);
    }

    #[test]
    fn monster_lands_keeps_the_invariants(trial in trials(&monster_lands::PROFILE)) {
        check_random_game::<Campaign>(&trial);
        check_random_game::<Pencil<monster_lands::Sheets>>(&trial);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn arbitrary_text_never_panics_a_move_reader(start in "(|[0-9]{1,3} |1 set |set |roll |1 take )", rest in "\\PC{0,12}( [a-zA-Z0-9.\"-]{0,9}){0,3}") {
        for rulebook in RULEBOOKS {
            for mode in [Mode::Rules, Mode::Pencil] {
                let mut session = Session::new(rulebook, Header::new(rulebook.game, mode, vec![String::new(); 2])).unwrap();
                let refused = session.play(&format!("{start}{rest}")).is_err();
                prop_assert_eq!(refused, session.log().is_empty());
            }
        }
    }

    #[test]
    fn a_save_with_arbitrary_bytes_spliced_in_never_panics_the_reader(at: prop::sample::Index, cut in 0..9_usize, noise in prop::collection::vec(any::<u8>(), 0..6)) {
        let mut file = std::fs::read(fixture("kingdom-solo.pipsheet.json")).unwrap();
        let at = at.index(file.len());
        file.splice(at..(at + cut).min(file.len()), noise);
        let rescued = rescue(&String::from_utf8_lossy(&file));
        let moves = rescued.as_ref().map(|session| session.log().len());
        match read_bytes(&file) {
            Ok(session) => prop_assert_eq!(moves, Some(session.log().len())),
            Err(ReadError::Move(refused)) => prop_assert_eq!(moves, Some(refused.number - 1)),
            Err(error) => prop_assert!(error.to_string().ends_with('.'), "{error} is no sentence"),
        }
        prop_assert!(rescued.is_none_or(|session| read_text(&session.compact()).is_ok()));
    }
}
