//! Every state that one kind of dice can get into, with the ways between them worked out once.

use std::collections::BTreeMap;

use crate::rules::{Face, Keyword};

/// What a pile adds to the attack, beyond its pips.
#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    pub per_die: i32,
    pub flat: i32,
    pub toward_kill: i32,
}

#[derive(Clone, Debug, Default)]
pub struct PileSpec {
    pub rolled: Vec<Face>,
    pub unrolled: usize,
    /// Then the faces matter, and not only their sum.
    pub is_rerollable: bool,
    pub held: Worth,
    /// The dice that firing the weapon would add, and the pile's worth from then on.
    pub firing: Option<(usize, Worth)>,
    pub has_rolled_e3_die: bool,
    pub can_roll_e3_die: bool,
}

/// States are in an order where rolling and firing always lead to a later one.
#[derive(Debug)]
pub struct Pile {
    pub states: Vec<State>,
    pub start: usize,
}

#[derive(Debug)]
pub struct State {
    /// Wide enough for any bonus on every die.
    pub total: i64,
    pub toward_kill: i64,
    pub has_dice: bool,
    pub has_e3_die: bool,
    /// The state after rolling each face, while a die is left.
    pub rolled: Option<[usize; 6]>,
    pub fired: Option<usize>,
    /// For each face showing, the state with one such die picked up.
    pub lifted: Vec<(Face, usize)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    is_fired: bool,
    count: usize,
    /// The dice's total before firing, and after.
    totals: [i64; 2],
    /// How many show each face, where that matters.
    faces: [u8; 6],
}

impl PileSpec {
    /// How many states the pile has at most, without building them.
    pub fn size(&self) -> usize {
        let with_up_to = |unrolled: usize| match self.is_rerollable {
            true => (self.fewest()..=self.rolled.len() + unrolled)
                .map(|count| (1..=5).fold(1, |ways, k| ways * (count + k) / k))
                .sum(),
            false => (0..=unrolled).map(|count| 5 * count + 1).sum::<usize>(),
        };
        with_up_to(self.unrolled) + self.firing.map_or(0, |(more, _)| with_up_to(self.unrolled + more))
    }

    /// A die is picked up only to be rolled again at once.
    fn fewest(&self) -> usize {
        self.rolled.len().saturating_sub(1)
    }

    fn worth(&self, is_fired: bool) -> Worth {
        self.firing.filter(|_| is_fired).map_or(self.held, |(_, worth)| worth)
    }

    /// The key with one die of this face added (`by` 1) or picked up (`by` −1).
    fn changed(&self, mut key: Key, face: Face, by: i8) -> Key {
        key.count = key.count.wrapping_add_signed(by.into());
        for (total, is_fired) in key.totals.iter_mut().zip([false, true]) {
            *total += i64::from(by) * (i64::from(face.pips()) + i64::from(self.worth(is_fired).per_die)).max(0);
        }
        if self.is_rerollable {
            key.faces[face.index()] = key.faces[face.index()].wrapping_add_signed(by);
        }
        key
    }

    fn rolled(&self, key: Key) -> Option<[Key; 6]> {
        let from_weapon = self.firing.filter(|_| key.is_fired).map_or(0, |(more, _)| more);
        let has_more = key.count < self.rolled.len() + self.unrolled + from_weapon;
        has_more.then(|| std::array::from_fn(|face| self.changed(key, Face::ALL[face], 1)))
    }

    fn fired(&self, key: Key) -> Option<Key> {
        (self.firing.is_some() && !key.is_fired).then_some(Key { is_fired: true, ..key })
    }

    fn lifted(&self, key: Key) -> Vec<(Face, Key)> {
        let showing = Face::all().filter(|face| key.faces[face.index()] > 0 && key.count > self.fewest());
        showing.map(|face| (face, self.changed(key, face, -1))).collect()
    }
}

impl Pile {
    pub fn new(spec: &PileSpec) -> Self {
        let start = spec.rolled.iter().fold(Key::default(), |key, face| spec.changed(key, *face, 1));
        let (mut positions, mut waiting) = (BTreeMap::new(), vec![start]);
        while let Some(key) = waiting.pop() {
            if positions.insert(key, 0).is_none() {
                waiting.extend(spec.rolled(key).into_iter().flatten().chain(spec.fired(key)));
                waiting.extend(spec.lifted(key).into_iter().map(|(_, lifted)| lifted));
            }
        }
        positions.values_mut().enumerate().for_each(|(index, position)| *position = index);

        let state = |key: &Key| State {
            total: key.totals[usize::from(key.is_fired)] + i64::from(spec.worth(key.is_fired).flat),
            toward_kill: spec.worth(key.is_fired).toward_kill.into(),
            has_dice: key.count > 0,
            has_e3_die: spec.has_rolled_e3_die || spec.can_roll_e3_die && key.count > spec.rolled.len(),
            rolled: spec.rolled(*key).map(|keys| keys.map(|key| positions[&key])),
            fired: spec.fired(*key).map(|key| positions[&key]),
            lifted: spec.lifted(*key).into_iter().map(|(face, key)| (face, positions[&key])).collect(),
        };
        Self { states: positions.keys().map(state).collect(), start: positions[&start] }
    }
}
