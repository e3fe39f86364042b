//! The printed pages, on screen as they will come out.

use leptos::prelude::*;

use super::{heading, set_title, site_bar};
use crate::play::{GameEntry, Header, Mode, Session};
use crate::ui::catalog::screens;
use crate::ui::parts::{button, icon_button, link_button};
use crate::ui::route::Route;
use crate::words::counted;

const MOST_COPIES: usize = 20;

pub fn blank(game: &'static GameEntry) -> AnyView {
    let nobody = vec![String::new(); *game.profile.seats.start()];
    match Session::new(Header::new(game, Mode::Pencil, nobody)) {
        Ok(session) => preview(format!("Blank sheets for {}", game.about.title), session, None),
        Err(_) => super::dead_end("Nothing to print", "This game has no blank sheets."),
    }
}

pub fn played(id: String, session: Session) -> AnyView {
    let (game, title) = (session.header().game, format!("{}, as played", session.header().title()));
    let links = view! {
        {link_button("print", "Blank sheets", &Route::PrintBlank(game))}
        {link_button("dice", "Back to the game", &Route::Game(id))}
    };
    preview(title, session, Some(links.into_any()))
}

fn preview(title: String, session: Session, links: Option<AnyView>) -> AnyView {
    set_title(&title);
    let (theme, copies) = (session.header().game.profile.id, RwSignal::new(1_usize));
    let change =
        move |by: isize| copies.update(|copies| *copies = copies.saturating_add_signed(by).clamp(1, MOST_COPIES));
    view! {
        <div class=format!("page preview {theme}")>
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
                        {links}
                    </div>
                </div>
                {move || papers(&session, copies.get())}
            </main>
        </div>
    }
    .into_any()
}

pub fn papers(session: &Session, copies: usize) -> AnyView {
    let game = session.header().game;
    let paper = |content| {
        view! {
            <div class=format!("paper {}", game.profile.id)>
                {content}
                <p class="credit">{game.about.title}". "{game.about.credit}" Unofficial sheet by Pipsheet."</p>
            </div>
        }
    };
    (0..copies).flat_map(|_| (screens(game).print)(session)).map(paper).collect_view().into_any()
}
