//! Exchanging changes with the server, whenever there may be some. Play never waits for it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::calls::{self, Answered};
use super::dailies::HANDED_IN;
use super::desk::Syncing;
use crate::browser::clock::page_milliseconds;
use crate::browser::scans::{self, Exchanged};
use crate::browser::{platform, random, storage};
use crate::rules::Keyword;
use crate::saves::{Library, note_key};
use crate::sync::wire::{PlayerFault, Recognition, Wish};
use crate::sync::{Sending, is_of_a_table};
use crate::ui::whereabouts::{Whereabouts, WhereaboutsHandle, explain};

/// The note that changes with each of the player's wishes, so that every tab asks the server who it is again.
const LAST_WISH: &str = "last-wish";

/// Waits, in milliseconds. A few quick taps go together, and a table has its game on the server already.
const AFTER_A_CHANGE: u32 = 200;
const AFTER_A_CHANGE_AT_A_TABLE: u32 = 4000;
const BETWEEN_LOOKS_WITH_OTHER_DEVICES: u32 = 4000;
const BETWEEN_LOOKS_ALONE: u32 = 60_000;
const AFTER_NO_ANSWER: u32 = 5000;
const AFTER_A_LIMIT: u32 = 60_000;

struct Rounds {
    syncing: Syncing,
    /// When the next is due, on the page's clock.
    next: Cell<Option<(f64, TimeoutHandle)>>,
    is_under_way: Cell<bool>,
    /// With the last wish at that time.
    recognised: RefCell<Option<(Recognition, Option<String>)>>,
    /// The limit that was met, and when it is worth trying again.
    limit: Cell<Option<(PlayerFault, f64)>>,
}

pub fn wish_for_copy(is_wanted: bool) -> Wish {
    if is_wanted { Wish::Start { device: platform::device_name() } } else { Wish::Stop }
}

/// Sees that the device has a player, for a group or for notices. It turns on no copy that would not start by itself.
pub async fn enrol(syncing: Syncing) -> Answered<()> {
    let Recognition { player, is_off, is_stranger, .. } = calls::recognise().await?;
    let copies_anyway = !is_off && !is_stranger && untrack(|| syncing.whereabouts.now()) == Whereabouts::Coming;
    match player {
        Some(_) => Ok(()),
        None if copies_anyway => syncing.wish(wish_for_copy(true)).await,
        None => syncing.wish(Wish::Enrol { device: platform::device_name() }).await,
    }
}

/// Has every tab ask the server who it is again.
pub fn recognise_again(syncing: Syncing) {
    syncing.library.note(LAST_WISH, Some(&random::token()));
}

impl Syncing {
    pub async fn wish(self, wish: Wish) -> Answered<()> {
        let recognition @ Recognition { is_off, .. } = calls::wish(&wish).await?;
        // They may be another player's to hand in now.
        self.library.note(HANDED_IN, None);
        if !is_off {
            self.whereabouts.set(Whereabouts::Coming);
            if let Some(player) = recognition.player.clone() {
                self.at_desk(move |desk| desk.follow(&player, random::bits())).await;
            }
        }
        recognise_again(self);
        if is_off {
            // The page says that nothing is sent only once every tab can know it.
            self.at_desk(|_| ()).await;
            self.whereabouts.set(self.while_off(&recognition));
        }
        Ok(())
    }

    fn while_off(self, &Recognition { ref player, is_unasked, has_no_copy, .. }: &Recognition) -> Whereabouts {
        match player {
            _ if is_unasked && self.library.peek(Library::has_things) => Whereabouts::Undecided { is_stranger: false },
            Some(_) if !has_no_copy => Whereabouts::Paused,
            _ => Whereabouts::OnlyHere,
        }
    }

    /// Says whether it was granted, and if not, tells the player why.
    pub async fn wish_or_say(self, wish: Wish) -> bool {
        self.wish(wish).await.map_err(|fault| self.toasts.say(explain(fault))).is_ok()
    }
}

pub fn begin(syncing: Syncing) {
    let (next, is_under_way, recognised, limit) = Default::default();
    let rounds = Rc::new(Rounds { syncing, next, is_under_way, recognised, limit });
    // The listeners stay for as long as the page does.
    let on = |event: &str, listener: fn(&Rc<Rounds>, &web_sys::Event)| {
        let rounds = Rc::clone(&rounds);
        window_event_listener_untyped(event, move |event| listener(&rounds, &event));
    };
    on(storage::COMMITTED, |rounds, event| {
        let keys = storage::keys_in(event);
        if rounds.syncing.whereabouts.is_member.get_untracked() {
            rounds.syncing.hand_in_dailies_among(&keys);
        }
        rounds.due_in(match keys {
            keys if keys.contains(&note_key(LAST_WISH)) => 0,
            keys if keys.iter().all(|key| is_of_a_table(key)) => AFTER_A_CHANGE_AT_A_TABLE,
            _ => AFTER_A_CHANGE,
        });
    });
    on(storage::OUTDATED, |rounds, _| _ = rounds.still_recognised().is_none().then(|| rounds.due_in(0)));
    // An installed app can stay open for months, and its cookie needs renewing.
    on("visibilitychange", |rounds, _| {
        rounds.recognised.borrow_mut().take_if(|_| !document().hidden());
        rounds.run();
    });
    on("online", |rounds, _| rounds.hand_in_dailies());
    for event in ["online", "focus", "hashchange"] {
        on(event, |rounds, _| rounds.due_in(0));
    }
    rounds.run();
}

impl Rounds {
    fn due_in(self: &Rc<Self>, milliseconds: u32) {
        let time = page_milliseconds() + f64::from(milliseconds);
        if self.next.get().is_none_or(|(due, _)| time < due) {
            let rounds = Rc::clone(self);
            let timer = set_timeout_with_handle(move || rounds.run(), Duration::from_millis(milliseconds.into()));
            self.next.replace(timer.ok().map(|timer| (time, timer))).inspect(|(_, earlier)| earlier.clear());
        }
    }

    fn run(self: &Rc<Self>) {
        self.next.take().inspect(|(_, timer)| timer.clear());
        if self.is_under_way.replace(true) {
            return self.due_in(AFTER_A_CHANGE);
        }
        let rounds = Rc::clone(self);
        spawn_local(async move {
            let wait = rounds.round().await.unwrap_or_else(|fault| Some(rounds.after_failure(fault)));
            rounds.is_under_way.set(false);
            wait.into_iter().for_each(|wait| rounds.due_in(wait));
        });
    }

    /// Gives the wait until the next, if there is to be one when nothing happens.
    async fn round(&self) -> Answered<Option<u32>> {
        if let Some(without_copy) = self.follow_own_player().await? {
            self.syncing.whereabouts.set(without_copy);
            return Ok(None);
        }
        let devices = self.exchange_all().await?;
        let wait = if devices > 1 { BETWEEN_LOOKS_WITH_OTHER_DEVICES } else { BETWEEN_LOOKS_ALONE };
        Ok((!document().hidden()).then_some(wait))
    }

    /// Gives where the games are instead, if nothing may be sent.
    async fn follow_own_player(&self) -> Answered<Option<Whereabouts>> {
        let Syncing { library, whereabouts, .. } = self.syncing;
        let last_wish = library.noted(LAST_WISH);
        let recognition = match (self.still_recognised(), untrack(|| whereabouts.now())) {
            (Some(_), undecided @ Whereabouts::Undecided { .. }) => return Ok(Some(undecided)),
            (Some(recognition), _) => recognition,
            (None, _) => {
                let recognition = calls::recognise().await?;
                whereabouts.is_member.set(recognition.is_member);
                self.hand_in_dailies();
                recognition
            }
        };
        self.recognised.replace(Some((recognition.clone(), last_wish.clone())));
        if recognition.is_off {
            return Ok(Some(self.syncing.while_off(&recognition)));
        }
        let Recognition { player, is_stranger, .. } = recognition;
        let is_new = !is_stranger && last_wish.is_none() && WhereaboutsHandle::copies_unasked();
        match player {
            Some(player) => {
                let follows = self.syncing.at_desk(move |desk| desk.follow_unless_another(&player, random::bits()));
                let follows = follows.await.ok_or(PlayerFault::Unavailable)?;
                Ok((!follows).then_some(Whereabouts::Undecided { is_stranger: true }))
            }
            None if !library.peek(Library::has_things) => {
                Ok(Some(if is_new { Whereabouts::Coming } else { Whereabouts::OnlyHere }))
            }
            None if is_new && whereabouts.was_told() => {
                self.check_limit()?;
                self.syncing.wish(wish_for_copy(true)).await.map(|()| Some(Whereabouts::Coming))
            }
            None => {
                let had_player = self.syncing.at_desk(|desk| desk.player()).await.flatten().is_some();
                Ok(Some(Whereabouts::Undecided { is_stranger: is_stranger || had_player }))
            }
        }
    }

    fn hand_in_dailies(&self) {
        if self.syncing.whereabouts.is_member.get_untracked() {
            self.syncing.hand_in_latest_dailies();
        }
    }

    fn still_recognised(&self) -> Option<Recognition> {
        let (recognition, wish) = self.recognised.borrow().clone()?;
        (wish == self.syncing.library.noted(LAST_WISH)).then_some(recognition)
    }

    /// Gives how many devices the player has.
    async fn exchange_all(&self) -> Answered<usize> {
        let (syncing, last_wish) = (self.syncing, self.syncing.library.noted(LAST_WISH));
        let limit = self.check_limit().err();
        let sending = if limit.is_some() { Sending::Deletions } else { Sending::Everything };
        loop {
            let asked = syncing.at_desk(move |desk| desk.next_exchange(sending, random::bits())).await;
            let asked = asked.flatten().ok_or(PlayerFault::Unavailable)?;
            // Another tab's wish may have come to light only now, at the desk.
            self.still_recognised().ok_or(PlayerFault::UnknownDevice)?;
            let answer = match calls::exchange(&asked).await {
                Err(fault) if !fault.is_passing() => {
                    syncing.at_desk(move |desk| desk.withdraw(&asked)).await;
                    return Err(fault);
                }
                answer => answer?,
            };
            let (devices, has_deleted) = (answer.devices, limit.is_some() && asked.batch.is_some());
            let has_more = syncing.at_desk(move |desk| desk.absorb(&asked, &answer, sending, random::bits())).await;
            // That may have made room.
            has_deleted.then(|| self.limit.take());
            match has_more.ok_or(PlayerFault::Unavailable)? {
                _ if syncing.library.noted(LAST_WISH) != last_wish => return Ok(devices),
                true => {}
                false if has_deleted => return Box::pin(self.exchange_all()).await,
                false => {
                    let limit = limit.or(self.exchange_pictures().await.err());
                    syncing.whereabouts.set(limit.map_or(Whereabouts::Copied, Whereabouts::Behind));
                    return Ok(devices);
                }
            }
        }
    }

    /// A picture that the server refuses holds up no game.
    async fn exchange_pictures(&self) -> Answered<()> {
        let asker =
            self.recognised.borrow().clone().map(|(known, wish)| [known.player, wish].map(Option::unwrap_or_default));
        match scans::exchange("api/player/pictures", &scans::named(), None, &asker.unwrap_or_default().concat()).await {
            Exchanged::Done | Exchanged::Waiting => Ok(()),
            Exchanged::Failed(word) => Err(PlayerFault::from_word(&word).unwrap_or(PlayerFault::Unavailable)),
        }
    }

    fn check_limit(&self) -> Answered<()> {
        self.limit.get().filter(|(_, until)| page_milliseconds() < *until).map_or(Ok(()), |(fault, _)| Err(fault))
    }

    /// Gives the wait until the next round.
    fn after_failure(&self, fault: PlayerFault) -> u32 {
        if matches!(fault, PlayerFault::UnknownDevice | PlayerFault::OtherPlayer) {
            self.recognised.take();
            return AFTER_A_CHANGE;
        }
        self.syncing.whereabouts.set(Whereabouts::Behind(fault));
        if !fault.is_passing() && self.check_limit().is_ok() {
            self.limit.set(Some((fault, page_milliseconds() + f64::from(AFTER_A_LIMIT))));
            // What others have changed can still be fetched.
            return 0;
        }
        AFTER_NO_ANSWER
    }
}
