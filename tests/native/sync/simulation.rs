//! Three devices that play, undo, rename and delete, with wrong clocks, a bad network and a server that is restored.

use std::collections::BTreeSet;

use pipsheet::sync::wire::{Exchange, Exchanged};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Device, Server, settle};
use crate::support::notation;

const SEEDS: u64 = 40;
const STEPS: usize = 400;

/// A move is known by its game's origin and all the moves up to it.
type Line = (String, Vec<String>);

enum Packet {
    Request(usize, Exchange),
    Answer(usize, Exchange, Exchanged),
}

struct Week {
    random: ChaCha8Rng,
    server: Server,
    backups: Vec<Server>,
    devices: [Device; 3],
    is_offline: [bool; 3],
    network: Vec<Packet>,
    made: BTreeSet<Line>,
    taken_back: BTreeSet<Line>,
}

fn lines_of(device: &Device, id: &str) -> Vec<Line> {
    let game = device.game(id);
    let moves = Vec::from_iter(notation(&game).into_iter().map(str::to_owned));
    (1..=moves.len()).map(|count| (game.header().origin(), moves[..count].to_vec())).collect()
}

impl Week {
    fn step(&mut self, step: usize) {
        let who = self.random.random_range(0..3);
        match self.random.random_range(0..100) {
            0..35 => self.use_device(who, step),
            35..55 if !self.is_offline[who] => self.network.push(Packet::Request(who, self.devices[who].ask())),
            55..88 => self.deliver(),
            88..92 if !self.is_offline[who] => self.devices[who].sync(&mut self.server),
            92..96 => self.is_offline[who] ^= true,
            96..99 => self.backups.push(self.server.clone()),
            99 => self.restore(),
            _ => {}
        }
    }

    fn use_device(&mut self, who: usize, step: usize) {
        let device = &mut self.devices[who];
        device.now = format!("{}-01-01T12:00:00.000Z", self.random.random_range(1990..2060));
        let Some(id) = device.ids().choose(&mut self.random).cloned().filter(|_| !self.random.random_ratio(1, 25))
        else {
            return device.start(&format!("game-{step}"));
        };
        match self.random.random_range(0..20) {
            0..12 => {
                device.play(&id, &self.random.random_range(1..=6).to_string());
                self.made.extend(lines_of(device, &id).pop());
            }
            12..16 => {
                self.taken_back.extend(lines_of(device, &id).pop());
                device.undo(&id);
            }
            16..19 => device.rename(&id, &format!("Name {step}")),
            _ => {
                self.taken_back.extend(lines_of(device, &id));
                device.delete(&id);
            }
        }
    }

    /// Any packet may be the next, and some are lost.
    fn deliver(&mut self) {
        if self.network.is_empty() {
            return;
        }
        match self.network.swap_remove(self.random.random_range(0..self.network.len())) {
            _ if self.random.random_ratio(1, 6) => {}
            Packet::Request(who, asked) => {
                let answer = self.server.exchange(&asked);
                self.network.push(Packet::Answer(who, asked, answer));
            }
            Packet::Answer(who, asked, answer) => _ = self.devices[who].hear(&asked, &answer),
        }
    }

    /// Its connections end with it.
    fn restore(&mut self) {
        if let Some(backup) = self.backups.choose(&mut self.random) {
            (self.server, self.network) = (backup.clone(), Vec::new());
        }
    }
}

#[test]
fn all_come_to_the_same_library_and_no_move_is_gone() {
    let (mut partings, mut standing_moves) = (0, 0);
    for seed in 0..SEEDS {
        let mut week = Week {
            random: ChaCha8Rng::seed_from_u64(seed),
            server: Server::default(),
            backups: Vec::new(),
            devices: [1, 2, 3].map(|number| Device::new(seed * 10 + number)),
            is_offline: [false; 3],
            network: Vec::new(),
            made: BTreeSet::new(),
            taken_back: BTreeSet::new(),
        };
        (0..STEPS).for_each(|step| week.step(step));
        settle(&mut week.server, week.devices.each_mut());

        let device = &week.devices[0];
        let kept = BTreeSet::from_iter(device.ids().iter().flat_map(|id| lines_of(device, id)));
        let standing = &week.made - &week.taken_back;
        assert_eq!(&standing - &kept, BTreeSet::new(), "seed {seed}");
        partings += device.told.len();
        standing_moves += standing.len();
    }
    assert!(partings > SEEDS as usize && standing_moves > 10 * SEEDS as usize, "{partings} and {standing_moves}");
}
