//! The bar above and the dock beside or below a game's sheets.

use leptos::prelude::*;

use super::autosave::Detached;
use super::awake::keep_awake_until;
use super::bar::Bar;
use super::controls::{DockControls, listen_for_shortcuts};
use super::following::{follow_own_seats, follow_play};
use super::handle::InPlay;
use super::log::RecentLog;
use super::messages::DockMessages;
use super::popups::{Popup, PopupContents, Popups};
use super::real_dice::FacePad;
use super::seats::Tab;
use crate::play::Breakdown;
use crate::ui::controls::Button;
use crate::ui::icon::Icon;
use crate::words::Message;
use crate::{msg, t};

/// The move that ends a game in pencil.
const END: &str = "end";

/// What the main button does when no roll is due.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub label: Message,
    /// The moves of its tap, in notation. There are none while there is nothing to try.
    pub moves: Vec<String>,
    pub legal: bool,
}

/// What a game may add to the frame, or change in it.
#[derive(Clone, Default)]
pub struct FrameOptions {
    /// One more class for the frame.
    pub class: &'static str,
    /// In place of the game's title and round.
    pub heading: Option<Message>,
    /// The game's own entries in the menu.
    pub menu: ViewFn,
    /// Above the results.
    pub results_note: ViewFn,
    /// In place of the results' Rematch button.
    pub play_again: Option<ViewFn>,
    /// At a live table, the view turns to each friend as they play.
    pub shows_friends_turns: bool,
}

/// The parts of a game's view that a review shows too.
pub struct FrameParts {
    pub sheets: AnyView,
    pub dice: AnyView,
    pub hand: AnyView,
    pub tabs: Signal<Vec<Tab>>,
}

/// Provided as context, it takes the place of the frame for play.
#[derive(Clone, Copy)]
pub struct OtherFrame(pub fn(FrameParts) -> AnyView);

/// Its children are the sheets.
#[component]
pub fn GameFrame(
    play: InPlay,
    children: Children,
    /// The dice, at the head of the dock.
    dice: AnyView,
    /// What must always be in view, such as goods in hand.
    hand: AnyView,
    /// Players' names are filled in, here and in the warnings.
    #[prop(into)]
    prompt: Signal<Message>,
    #[prop(into)] warnings: Signal<Vec<Message>>,
    /// One for each seat. With fewer than two, the frame names nobody.
    #[prop(into)]
    tabs: Signal<Vec<Tab>>,
    #[prop(into)] step: Signal<Step>,
    #[prop(into)] breakdown: Signal<Breakdown>,
    #[prop(optional)] options: FrameOptions,
) -> impl IntoView {
    if let Some(OtherFrame(frame)) = use_context() {
        return frame(FrameParts { sheets: children(), dice, hand, tabs });
    }
    let FrameOptions { class, heading, menu, results_note, play_again, shows_friends_turns } = options;
    let popup = RwSignal::new(None);
    let is_over = Memo::new(move |_| play.session.read().referee().is_over());
    Effect::new(move || popup.set(is_over.get().then_some(Popup::Results)));
    match play.remote() {
        Some(remote) => follow_own_seats(play, remote, tabs, shows_friends_turns),
        None => follow_play(play, tabs),
    }
    listen_for_shortcuts(play);
    keep_awake_until(is_over);

    let class = format!("table {} {class}", play.session.read_untracked().header().game.profile.id);
    let names_seats = tabs.read_untracked().len() > 1;
    let contents = PopupContents { names_seats, breakdown, menu, results_note, play_again };
    // A translator would swap the text that changes for copies that never do. Prose opts back in.
    view! {
        <div class=class.trim_end().to_owned() class:explaining=move || play.view.explaining.get() translate="no">
            <Bar play heading tabs popup />
            <main class="sheets">
                <DetachedBanner play />
                {children()}
            </main>
            <section
                class="dock"
                class:own-turn=move || play.remote().is_some_and(|remote| remote.is_own_turn.get())
                aria-label=t!("dock")
            >
                <div class="dock-dice">{dice}</div>
                <DockMessages play prompt warnings tabs names_seats />
                <div class="dock-hand">{hand}</div>
                <RecentLog play names_seats />
                <FacePad play />
                <DockControls play step popup />
            </section>
            <div translate="yes">
                <Popups play popup contents />
            </div>
        </div>
    }
    .into_any()
}

/// The frame of any game's sheets in pencil, where nobody is waited for and nothing is checked.
#[component]
pub fn PencilFrame(
    play: InPlay,
    children: Children,
    dice: AnyView,
    hand: AnyView,
    #[prop(into)] breakdown: Signal<Breakdown>,
    #[prop(default = msg!("pencil-prompt"))] prompt: Message,
    #[prop(optional)] options: FrameOptions,
) -> impl IntoView {
    let game_entries = options.menu.clone();
    let menu = move || {
        let is_over = play.session.read_untracked().referee().is_over();
        view! {
            {game_entries.run()}
            {(!is_over && play.may_ask_for(&END))
                .then(|| view! { <Button icon=Icon::FLAG label=t!("finish-the-game") on_tap=move || play.tap(END) /> })}
        }
    };
    let tabs =
        Memo::new(move |_| play.session.read().referee().scores().into_iter().map(Tab::with_score).collect::<Vec<_>>());
    let step = Step { label: msg!("finish"), moves: vec![END.to_owned()], legal: true };
    let options = FrameOptions { menu: menu.into(), ..options };
    view! { <GameFrame play dice hand prompt warnings=Vec::new() tabs step breakdown options children /> }
}

#[component]
fn DetachedBanner(play: InPlay) -> impl IntoView {
    move || {
        let autosave = play.autosave()?;
        let why = match autosave.detached.get()? {
            Detached::Deleted => t!("detached-deleted"),
            Detached::Unreadable => t!("detached-unreadable"),
        };
        let keep = move || autosave.library.add_game(play.session.get_untracked()).replace();
        Some(view! {
            <div class="banner">
                <p role="alert">{why}</p>
                <Button label=t!("keep-this-copy") on_tap=keep />
            </div>
        })
    }
}
