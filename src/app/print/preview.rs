//! The printed pages, on screen as they will come out.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Paper, Printer};
use crate::app::opened::Opened;
use crate::browser::{files, page, picture};
use crate::play::{Header, Mode, Session};
use crate::ui::controls::{Button, IconButton, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::page::{Heading, SiteBar, set_title};
use crate::ui::route::Route;
use crate::ui::toasts::Toasts;
use crate::{msg, t};

const MOST_COPIES: usize = 20;

#[component]
pub(super) fn BlankPreview(printer: Printer) -> impl IntoView {
    let (Printer { card, screens, .. }, profile) = (printer, printer.card.game.profile);
    let (setup, copies) = (RwSignal::new((profile.usual_setup)()), RwSignal::new(1));
    let tools = screens.setup.map(|fields| fields(setup)).into_any();
    let papers = move || {
        let mut header = Header::new(card.game, Mode::Pencil, vec![String::new(); *profile.seats.start()]);
        header.start.setup = setup.get();
        Session::new(screens.rulebook, header).ok().map(|session| papers(printer, &session, copies.get()))
    };
    view! {
        <Preview theme=card.id() title=t!("print-blank-title", game = profile.title) copies tools>
            {papers}
        </Preview>
    }
}

#[component]
pub(super) fn PlayedPreview(printer: Printer, opened: StoredValue<Opened>) -> impl IntoView {
    let (game, copies) = (printer.card.id(), RwSignal::new(1));
    let (id, title) = opened.with_value(|opened| (opened.id.clone(), opened.session.header().title()));
    let tools = view! {
        <div class="actions">
            <LinkButton icon=Icon::DICE label=t!("back-to-the-game") to=Route::Game(id) />
            <LinkButton icon=Icon::PRINT label=t!("blank-sheets") to=Route::PrintBlank(game) />
        </div>
    };
    view! {
        <Preview theme=game title=t!("print-played-title", title) copies tools=tools.into_any()>
            {move || papers(printer, &opened.read_value().session, copies.get())}
        </Preview>
    }
}

#[component]
fn Preview(
    theme: &'static str,
    title: String,
    copies: RwSignal<usize>,
    tools: AnyView,
    children: Children,
) -> impl IntoView {
    set_title(Some(&title));
    let change =
        move |by: isize| copies.update(|copies| *copies = copies.saturating_add_signed(by).clamp(1, MOST_COPIES));
    view! {
        <div class=format!("page preview {theme}")>
            <SiteBar />
            <main>
                <div class="print-tools">
                    <Heading text=title />
                    <div class="actions lead">
                        <Button icon=Icon::PRINT label=t!("print") on_tap=|| drop(window().print()) />
                        <div class="stepper" role="group" aria-label=t!("copies")>
                            <IconButton
                                icon=Icon::MINUS
                                label=t!("fewer-copies")
                                repeats=true
                                on_tap=move || change(-1)
                            />
                            <output prop:textContent=move || t!("count-of-copies", count = copies.get())></output>
                            <IconButton icon=Icon::PLUS label=t!("more-copies") repeats=true on_tap=move || change(1) />
                        </div>
                    </div>
                    {tools}
                </div>
                {children()}
            </main>
        </div>
    }
}

/// The pages, with buttons above those of the first copy that save them as pictures.
fn papers(Printer { card, screens, .. }: Printer, session: &Session, copies: usize) -> AnyView {
    let pages = screens.printed_pages;
    let first_copy = pages(session).into_iter().enumerate().map(|(index, content)| {
        let buttons =
            ["PNG", "SVG"].map(|format| view! { <PictureButton title=session.header().title() index format /> });
        view! {
            <div class="actions picture-tools">{buttons}</div>
            <Paper card content />
        }
    });
    let others = (1..copies).flat_map(|_| pages(session)).map(|content| view! { <Paper card content /> });
    view! {
        {first_copy.collect_view()}
        {others.collect_view()}
    }
    .into_any()
}

#[component]
fn PictureButton(title: String, index: usize, format: &'static str) -> impl IntoView {
    let (toasts, number) = (Toasts::get(), index + 1);
    let name = files::file_name(&title, &format!("page-{number}.{}", format.to_ascii_lowercase()));
    let save = move || {
        let papers = page::find(".preview").map(|preview| page::find_all_in(&preview, ".paper"));
        let (Some(paper), name) = (papers.and_then(|papers| papers.into_iter().nth(index)), name.clone()) else {
            return;
        };
        spawn_local(async move {
            if picture::save(&paper, &name).await.is_err() {
                toasts.say(msg!("picture-failed"));
            }
        });
    };
    view! { <Button icon=Icon::DOWNLOAD label=t!("page-as-picture", number, format) on_tap=save /> }
}
