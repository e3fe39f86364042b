//! A player's devices, and a model of the server. `tests/server` holds the real one to the same contract.

mod changes;
mod kinds;
mod restores;
mod simulation;
mod tabs;

use std::collections::BTreeMap;

use pipsheet::games::{RULEBOOKS, drophammers, monster_lands};
use pipsheet::play::{Actor, Command, Session};
use pipsheet::saves::paper_games::PAPER_GAMES;
use pipsheet::saves::{Library, game_key};
use pipsheet::sync::wire::{Batch, Change, Exchange, Exchanged, Stamp, Versions};
use pipsheet::sync::{Desk, Parting, Sending};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::memory::Memory;
use crate::support::{Driven, notation, open, save, seat};

/// Few, so that most fetches take several pages.
const BATCHES_IN_A_PAGE: usize = 2;

#[derive(Clone, Default)]
struct Server {
    head: Versions,
    items: BTreeMap<String, (Stamp, Option<String>)>,
}

impl Server {
    fn exchange(&mut self, Exchange { seen, batch, .. }: &Exchange) -> Exchanged {
        let (mut seen, mut news) = (seen.clone(), Vec::new());
        if seen.iter().any(|(writer, number)| self.head.get(writer) < Some(number)) {
            return Exchanged { head: self.head.clone(), news, seen, devices: 1 };
        }
        if let Some(Batch { stamp, changes }) = batch
            && seen == self.head
            && self.head.get(&stamp.writer) < Some(&stamp.number)
        {
            self.head.insert(stamp.writer.clone(), stamp.number);
            self.items.extend(changes.iter().map(|it| (it.key.clone(), (stamp.clone(), it.text.clone()))));
        }
        let mut unseen = BTreeMap::<_, Vec<_>>::new();
        for (key, (stamp, text)) in &self.items {
            if seen.get(&stamp.writer) < Some(&stamp.number) && batch.as_ref().is_none_or(|own| own.stamp != *stamp) {
                let change = Change { key: key.clone(), text: text.clone() };
                unseen.entry((stamp.writer.clone(), stamp.number)).or_default().push(change);
            }
        }
        let is_last_page = unseen.len() <= BATCHES_IN_A_PAGE;
        for ((writer, number), changes) in unseen.into_iter().take(BATCHES_IN_A_PAGE) {
            seen.insert(writer.clone(), number);
            news.push(Batch { stamp: Stamp { writer, number }, changes });
        }
        if let Some(Batch { stamp, .. }) =
            batch.as_ref().filter(|own| self.head.get(&own.stamp.writer) == Some(&own.stamp.number))
        {
            seen.insert(stamp.writer.clone(), stamp.number);
        }
        Exchanged {
            head: self.head.clone(),
            news,
            seen: if is_last_page { self.head.clone() } else { seen },
            devices: 1,
        }
    }

    fn texts(&self) -> Vec<(String, String)> {
        self.items.iter().filter_map(|(key, (_, text))| Some((key.clone(), text.clone()?))).collect()
    }
}

struct Device {
    store: Memory,
    random: ChaCha8Rng,
    /// What its clock says.
    now: String,
    told: Vec<Parting>,
}

impl Device {
    fn new(seed: u64) -> Self {
        let (store, random) = (Memory::default(), ChaCha8Rng::seed_from_u64(seed));
        let mut device = Self { store, random, now: "2027-01-01T12:00:00.000Z".to_owned(), told: Vec::new() };
        device.at_desk(|desk, random| desk.follow("player", random));
        device
    }

    fn library(&self) -> Library {
        self.store.library()
    }

    fn at_desk<T>(&mut self, step: impl FnOnce(&mut Desk, u64) -> T) -> T {
        let kinds = drophammers::STORED_KINDS.iter().chain(monster_lands::STORED_KINDS).chain([&PAPER_GAMES]);
        let (library, kinds) = (self.library(), Vec::from_iter(kinds));
        let mut desk = Desk::new(&library, self.store.starting_with("sync:"), Some(&kinds));
        let result = step(&mut desk, self.random.random());
        self.told.append(&mut desk.partings);
        self.store.commit(desk.into_edits().unwrap());
        result
    }

    fn ask(&mut self) -> Exchange {
        self.at_desk(|desk, random| desk.next_exchange(Sending::Everything, random)).unwrap()
    }

    fn hear(&mut self, asked: &Exchange, answer: &Exchanged) -> bool {
        self.at_desk(|desk, random| desk.absorb(asked, answer, Sending::Everything, random))
    }

    fn sync(&mut self, server: &mut Server) {
        let is_done = (0..200).any(|_| {
            let asked = self.ask();
            !self.hear(&asked, &server.exchange(&asked))
        });
        assert!(is_done, "the exchanges never end");
    }

    /// A sheet in pencil, where any roll is a legal move.
    fn start(&mut self, id: &str) {
        let session = open(&save("kingdom-dice", "pencil", 2, &[])).with_notes(|notes| notes.id = Some(id.to_owned()));
        self.library().add_game(session, &self.now, || format!("{:x}", self.random.random::<u64>()));
    }

    fn game(&self, id: &str) -> Session {
        self.library().open_game(id, RULEBOOKS).unwrap().unwrap()
    }

    fn command(&mut self, id: &str, command: Command) {
        let mut session = self.game(id);
        session.apply(Actor::Person, command, Some(&self.now)).unwrap();
        self.library().write(&game_key(id), &session.compact());
    }

    /// Each digit is a roll of that face twice.
    fn play(&mut self, id: &str, faces: &str) {
        faces.chars().for_each(|face| self.command(id, Command::Play(format!("roll {face} {face}"))));
    }

    fn undo(&mut self, id: &str) {
        self.command(id, Command::Undo(seat(1)));
    }

    fn rename(&mut self, id: &str, title: &str) {
        self.command(id, Command::RenameGame(title.to_owned()));
    }

    fn delete(&mut self, id: &str) {
        self.library().remove(&game_key(id));
    }

    fn ids(&self) -> Vec<String> {
        self.library().glances().into_iter().map(|game| game.id).collect()
    }

    /// Each game's rolls, as `play` takes them.
    fn games(&self) -> Vec<String> {
        let faces = |id: &String| notation(&self.game(id)).iter().filter_map(|roll| roll.chars().last()).collect();
        let mut games: Vec<String> = self.ids().iter().map(faces).collect();
        games.sort();
        games
    }

    fn texts(&self) -> Vec<(String, String)> {
        self.store.starting_with("pipsheet:")
    }
}

/// Two devices that both have the game "g", with the rolls 1 and 2.
fn two_devices() -> (Server, Device, Device) {
    let (mut server, mut phone, mut laptop) = (Server::default(), Device::new(1), Device::new(2));
    phone.start("g");
    phone.play("g", "12");
    settle(&mut server, [&mut phone, &mut laptop]);
    (server, phone, laptop)
}

/// Syncs them in this order, twice, by when all must hold what the server does.
fn settle<const N: usize>(server: &mut Server, mut devices: [&mut Device; N]) {
    for _ in 0..2 {
        devices.iter_mut().for_each(|device| device.sync(server));
    }
    devices.iter().for_each(|device| assert_eq!(device.texts(), server.texts()));
}
