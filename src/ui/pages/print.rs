//! The printed pages, on screen as they will come out.

use leptos::prelude::*;

use super::{heading, set_title, site_bar};
use crate::play::{GameEntry, Header, Mode, Session};
use crate::ui::catalog::Screens;
use crate::ui::parts::{button, icon_button, link_button};
use crate::ui::route::Route;
use crate::words::counted;

const MOST_COPIES: usize = 20;

pub fn blank(game: &'static GameEntry, screens: &'static Screens) -> AnyView {
    let setup = RwSignal::new((game.profile.usual_setup)());
    let pages = move |copies| {
        let mut header = Header::new(game, Mode::Pencil, vec![String::new(); *game.profile.seats.start()]);
        header.start.setup = setup.get();
        Session::new(header).ok().map(|session| papers(&session, screens, copies)).into_any()
    };
    let fields = screens.setup.map(|fields| fields(setup)).into_any();
    preview(game, format!("Blank sheets for {}", game.about.title), fields, Box::new(pages))
}

pub fn played(id: String, session: Session, screens: &'static Screens) -> AnyView {
    let (game, title) = (session.header().game, format!("{}, as played", session.header().title()));
    let links = view! {
        <div class="actions">
            {link_button("dice", "Back to the game", &Route::Game(id))}
            {link_button("print", "Blank sheets", &Route::PrintBlank(game))}
        </div>
    };
    preview(game, title, links.into_any(), Box::new(move |copies| papers(&session, screens, copies)))
}

fn preview(
    game: &GameEntry,
    title: String,
    more_tools: AnyView,
    pages: Box<dyn Fn(usize) -> AnyView + Send>,
) -> AnyView {
    set_title(&title);
    let copies = RwSignal::new(1_usize);
    let change =
        move |by: isize| copies.update(|copies| *copies = copies.saturating_add_signed(by).clamp(1, MOST_COPIES));
    view! {
        <div class=format!("page preview {}", game.profile.id)>
            {site_bar()}
            <main>
                <div class="print-tools">
                    {heading(title)}
                    <div class="actions lead">
                        {button("print", "Print", || drop(window().print()))}
                        <div class="stepper" role="group" aria-label="Copies">
                            {icon_button("minus", "Fewer copies", move || change(-1))}
                            <output>{move || counted(copies.get() as u32, "copy", "copies")}</output>
                            {icon_button("plus", "More copies", move || change(1))}
                        </div>
                    </div>
                    {more_tools}
                </div>
                {move || pages(copies.get())}
            </main>
        </div>
    }
    .into_any()
}

pub fn papers(session: &Session, screens: &Screens, copies: usize) -> AnyView {
    let game = session.header().game;
    let paper = |content| {
        view! {
            <div class=format!("paper {}", game.profile.id)>
                {content}
                <p class="credit">{game.about.title}". "{game.about.credit}" Unofficial sheet by Pipsheet."</p>
            </div>
        }
    };
    (0..copies).flat_map(|_| (screens.print)(session)).map(paper).collect_view().into_any()
}
