//! Phones on a network that delays, repeats and drops, whose players tap and undo at awkward times.

use std::collections::BTreeSet;

use pipsheet::games::RULEBOOKS;
use pipsheet::live::{Fault, Kept, Phone, PhoneId, Request, Seq, Table};
use pipsheet::play::{Command, RolledDie};
use pipsheet::rules::{Chance, Face, Keyword};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::{Host, ROLL, UNDO, clans, fight, game, tap, with_real_dice};
use crate::support::{Driven, read_text};

const SEEDS: u64 = 6;
const STEPS: usize = 3000;
const LONGEST_QUEUE: usize = 3;

enum Packet {
    Request(usize, Request),
    Answer(usize, String, Result<Seq, Fault>),
}

struct Evening {
    host: Host,
    phones: Vec<Phone>,
    network: Vec<Packet>,
    acknowledged: BTreeSet<(Seq, PhoneId, String)>,
    random: ChaCha8Rng,
    /// Moves that no list of legal ones holds. `S` is the seat, and `N` a digit.
    other_moves: &'static [&'static str],
}

impl Evening {
    fn step(&mut self, step: usize) {
        let who = self.random.random_range(0..self.phones.len());
        match self.random.random_range(0..20) {
            0..3 if self.phones[who].queue().len() < LONGEST_QUEUE => self.tap(who, step),
            0..3 => {}
            3..6 => self.send(who),
            6..15 => self.deliver(),
            15..19 => {
                let arrived =
                    self.random.random_range(self.host.journal.len().saturating_sub(3)..=self.host.journal.len());
                self.phones[who].receive(&self.host.journal[..arrived]).unwrap();
            }
            _ => self.reload(who),
        }
    }

    fn tap(&mut self, who: usize, step: usize) {
        let (shown, own) = (self.phones[who].shown(), (who + 1).to_string());
        let (session, digit) = (shown.session(), self.random.random_range(1..=6_u8));
        let mut moves: Vec<_> = session.referee().legal().into_iter().filter(|mv| mv.starts_with(&own)).collect();
        moves.extend(self.other_moves.iter().map(|mv| mv.replace('S', &own).replace('N', &digit.to_string())));
        let last_roll = session.log().iter().rposition(|entry| entry.is_chance()).unwrap_or_default();
        let ask =
            match (self.random.random_range(0..10), session.awaited()) {
                (0..2, _) => UNDO,
                (2, _) if session.uses_real_dice() => {
                    Command::CorrectDie(RolledDie { roll: last_roll, index: 0 }, Face::ALL[usize::from(digit - 1)])
                }
                (2..6, Some(Chance::Dice(count))) if session.uses_real_dice() => tap(&(0..count)
                    .fold("roll".to_owned(), |roll, _| format!("{roll} {}", self.random.random_range(1..=6)))),
                (2..6, Some(_)) => ROLL,
                _ => moves.choose(&mut self.random).map_or(ROLL, |mv| tap(mv)),
            };
        self.phones[who].ask(ask, step.to_string()).ok();
    }

    fn send(&mut self, who: usize) {
        self.network.extend(self.phones[who].next_to_send().map(|request| Packet::Request(who, request.clone())));
    }

    /// Any packet may come next, and one in five is lost.
    fn deliver(&mut self) {
        if !self.network.is_empty() {
            let packet = self.network.swap_remove(self.random.random_range(0..self.network.len()));
            self.random.random_bool(0.8).then(|| self.arrive(packet));
        }
    }

    fn arrive(&mut self, packet: Packet) {
        match packet {
            Packet::Request(who, request) => {
                let phone = PhoneId(who as u32 + 1);
                let answer = self.host.request(phone, &request);
                self.acknowledged.extend(answer.map(|seq| (seq, phone, request.id.clone())));
                self.network.push(Packet::Answer(who, request.id, answer));
            }
            Packet::Answer(who, id, answer) => drop(self.phones[who].answered(&id, answer)),
        }
    }

    fn reload(&mut self, who: usize) {
        let phone = &self.phones[who];
        let kept: Kept = serde_json::from_str(&serde_json::to_string(&phone.kept()).unwrap()).unwrap();
        let reloaded = Phone::restored(read_text(&phone.confirmed().session().compact()).unwrap(), Some(kept));
        assert_eq!(reloaded.shown().session().compact(), phone.shown().session().compact());
        self.phones[who] = reloaded;
    }

    fn settle(&mut self) {
        for _ in 0..STEPS {
            for who in 0..self.phones.len() {
                self.phones[who].receive(&self.host.journal).unwrap();
                self.send(who);
            }
            if self.network.is_empty() {
                return;
            }
            while let Some(packet) = self.network.pop() {
                self.arrive(packet);
            }
        }
    }
}

fn simulate(save: &Value, other_moves: &'static [&'static str]) {
    let (mut played, mut refused, mut undone) = (0, 0, 0);
    for seed in 0..SEEDS {
        let save = if seed % 2 == 0 { save.clone() } else { with_real_dice(save.clone()) };
        let host = Host::with_seed(&save, &seed.to_string());
        let phones = (1..=3).map(|number| host.phone(number)).collect();
        let (network, acknowledged, random) = (Vec::new(), BTreeSet::new(), ChaCha8Rng::seed_from_u64(seed));
        let mut evening = Evening { host, phones, network, acknowledged, random, other_moves };
        (0..STEPS).for_each(|step| evening.step(step));
        evening.settle();

        let Evening { host, phones, acknowledged, .. } = evening;
        let from_journal = Table::of_journal(&host.journal, RULEBOOKS).unwrap();
        assert!(phones.iter().all(|phone| phone.queue().is_empty()), "seed {seed}");
        for table in phones.iter().map(Phone::shown).chain([from_journal]) {
            assert_eq!(table.session().compact(), host.table.session().compact(), "seed {seed}");
            assert_eq!(table.arranged_ledger(), host.table.arranged_ledger(), "seed {seed}");
        }
        let commands = host.journal.iter().filter_map(|record| Some((record.seq, record.phone, record.id.clone()?)));
        assert_eq!(commands.collect::<BTreeSet<_>>(), acknowledged, "seed {seed}");
        played += acknowledged.len();
        refused += host.answers.values().filter(|answer| answer.is_err()).count();
        undone += serde_json::to_string(&host.journal).unwrap().matches("\"undone\"").count();
    }
    assert!(played > 200 && refused > 10 && undone > 10, "{played} played, {refused} refused, {undone} undone");
}

#[test]
fn every_phone_comes_to_the_servers_kingdom_dice() {
    simulate(&game("kingdom-dice", "rules", 3, ""), &[]);
}

#[test]
fn every_phone_comes_to_the_servers_drophammers() {
    simulate(&fight(""), &["march", "brace", "S name \"N\""]);
}

#[test]
fn every_phone_comes_to_the_servers_monster_lands() {
    let moves =
        &["S set gold N", "set gold-rate N", "tile WN price 1", "next", "S battle monster strength 2 attack 1 kill N"];
    simulate(&clans(""), moves);
}

#[test]
fn every_phone_comes_to_the_servers_sheets_in_pencil() {
    simulate(&game("kingdom-dice", "pencil", 3, ""), &["S set food.N 2", "S set farm.N 1"]);
    simulate(&game("drophammers", "pencil", 3, ""), &["S set hp N", "set enemy.1 N", "set day N"]);
}
