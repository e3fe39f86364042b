//! The printed pages, on screen as they will come out.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{heading, set_title, site_bar};
use crate::browser::{files, page, picture};
use crate::play::{GameEntry, Header, Mode, Session};
use crate::ui::catalog::Screens;
use crate::ui::parts::blocks::block;
use crate::ui::parts::{button, icon_button, link_button, repeating};
use crate::ui::route::Route;
use crate::ui::toasts::Toasts;
use crate::words::counted;

const MOST_COPIES: usize = 20;

pub fn blank(game: &'static GameEntry, screens: &'static Screens) -> AnyView {
    let setup = RwSignal::new((game.profile.usual_setup)());
    let pages = move |copies| {
        let mut header = Header::new(game, Mode::Pencil, vec![String::new(); *game.profile.seats.start()]);
        header.start.setup = setup.get();
        Session::new(header).ok().map(|session| papers_with_tools(&session, screens, copies)).into_any()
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
    preview(game, title, links.into_any(), Box::new(move |copies| papers_with_tools(&session, screens, copies)))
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
                            {repeating(icon_button("minus", "Fewer copies", move || change(-1)))}
                            <output>{move || counted(copies.get() as u32, "copy", "copies")}</output>
                            {repeating(icon_button("plus", "More copies", move || change(1)))}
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
    (0..copies)
        .flat_map(|_| (screens.print)(session))
        .map(|content| paper(game, content))
        .collect::<Vec<_>>()
        .into_any()
}

/// The pages, with buttons above those of the first copy that save them as pictures.
fn papers_with_tools(session: &Session, screens: &Screens, copies: usize) -> AnyView {
    let header = session.header();
    let mut parts = Vec::new();
    for (index, content) in (screens.print)(session).into_iter().enumerate() {
        let buttons = vec![picture_button(header, index, "PNG"), picture_button(header, index, "SVG")];
        parts.extend([block("actions picture-tools", buttons), paper(header.game, content)]);
    }
    parts.push(papers(session, screens, copies.saturating_sub(1)));
    parts.into_any()
}

fn picture_button(header: &Header, index: usize, kind: &str) -> AnyView {
    let (toasts, number) = (Toasts::get(), index + 1);
    let name = files::file_name(&header.title(), &format!("page-{number}.{}", kind.to_ascii_lowercase()));
    button("download", format!("Page {number} as {kind}"), move || {
        let papers = page::find(".preview").map(|preview| page::find_all_in(&preview, ".paper"));
        let (Some(paper), name) = (papers.and_then(|papers| papers.into_iter().nth(index)), name.clone()) else {
            return;
        };
        spawn_local(async move {
            if picture::save(&paper, &name).await.is_err() {
                toasts.say("The picture could not be made. Check the connection, and reload.");
            }
        });
    })
}

fn paper(game: &GameEntry, content: AnyView) -> AnyView {
    view! {
        <div class=format!("paper {}", game.profile.id)>
            {content}
            <p class="credit">{game.about.title}". "{game.about.credit}" Unofficial sheet by Pipsheet."</p>
        </div>
    }
    .into_any()
}
