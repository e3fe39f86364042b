//! From a PDF or a photo to stored pictures, with the questions that come up on the way.

mod choosing;
mod cutting;
mod progress;

use futures::StreamExt;
use futures::channel::mpsc;
use leptos::prelude::*;
use web_sys::Blob;

use self::choosing::PageChoice;
use self::cutting::Cutter;
use self::progress::{Busy, Failed, explain};
use super::files::keep_pictures;
use super::language::with_words;
use super::lazy::{Deferred, Fetched, deferred, lazy, wasm_split};
use super::task::Task;
use super::toasts::Toasts;
use super::viewport::with_viewport;
use crate::browser::persistence;
use crate::browser::scanner::Scanner;
use crate::rules::{Scan, require};
use crate::saves::{ScanFile, Scans};
use crate::scanning::wire::{Cut, Fault, Picture, Space, Stage};

/// The longer side of the picture on which corners are set, in pixels.
const PREVIEW_SIDE: u32 = 1200;

#[derive(Clone)]
pub struct Job {
    pub file: Blob,
    pub most_pages: usize,
    pub finds_spaces: bool,
    /// Otherwise corners are asked for only in a photo of a sheet on a background.
    pub always_cuts: bool,
    /// It is given at least one page.
    pub on_done: Callback<Vec<Taken>>,
}

pub struct Taken {
    pub scan: Scan,
    pub spaces: Vec<Space>,
}

/// Where a page's jobs are started. Each shows its dialogs in [`Intake::dialogs`].
#[derive(Clone, Copy)]
pub struct Intake(RwSignal<Option<Job>, LocalStorage>);

impl Intake {
    pub fn new() -> Self {
        Self(RwSignal::new_local(None))
    }

    pub fn start(self, job: Job) {
        self.0.try_set(Some(job));
    }

    pub fn dialogs(self) -> impl IntoView {
        let close = Callback::new(move |()| _ = self.0.try_set(None));
        move || self.0.get().map(|job| lazy(with_viewport(with_words(&["intake"], fetch_steps(job, close)))))
    }
}

#[wasm_split(intake, fallible)]
fn fetch_steps(job: Job, close: Callback<()>) -> Fetched<Deferred> {
    deferred(move || steps(job, close))
}

#[derive(Clone)]
enum Step {
    Busy,
    Choosing { count: usize, answer: Callback<Vec<usize>> },
    Cutting { picture: Picture, cut: Cut, is_refused: bool, answer: Callback<Cut> },
    Failed(Fault),
}

#[derive(Clone, Copy)]
struct Flow {
    step: RwSignal<Step>,
    stage: RwSignal<Stage>,
    /// The pages that are done, and all that have been chosen.
    pages: RwSignal<(usize, usize)>,
    toasts: Toasts,
}

fn steps(job: Job, on_close: Callback<()>) -> impl IntoView {
    let (step, stage, pages) = (RwSignal::new(Step::Busy), RwSignal::new(Stage::Fetching), RwSignal::new((0, 1)));
    let (flow, file, most) =
        (Flow { step, stage, pages, toasts: Toasts::get() }, StoredValue::new_local(job.file.clone()), job.most_pages);
    // Closing the dialog drops the work, and with it the scanner.
    Task::new().start(async move {
        match flow.take_in(&job).await {
            Ok(taken) => {
                persistence::ask_once();
                on_close.run(());
                job.on_done.run(taken);
            }
            Err(fault) => step.set(Step::Failed(fault)),
        }
    });
    move || match step.get() {
        Step::Busy => view! { <Busy stage pages on_close /> }.into_any(),
        Step::Choosing { count, answer } => view! { <PageChoice file count most answer on_close /> }.into_any(),
        Step::Cutting { picture, cut, is_refused, answer } => {
            let problem = is_refused.then(|| explain(Fault::BadCorners));
            view! { <Cutter picture cut problem answer on_close /> }.into_any()
        }
        Step::Failed(fault) => view! { <Failed fault on_close /> }.into_any(),
    }
}

impl Flow {
    async fn take_in(self, job: &Job) -> Result<Vec<Taken>, Fault> {
        let scanner = Scanner::start(&job.file, move |stage| _ = self.stage.try_set(stage)).await?;
        let (count, is_pdf) = scanner.open().await?;
        let pages = if count > 1 { self.ask(|answer| Step::Choosing { count, answer }).await? } else { vec![0] };
        let mut taken = Vec::new();
        for page in &pages {
            self.pages.set((taken.len(), pages.len()));
            let (picture, spaces) = self.finish(&scanner, *page, job, job.always_cuts || !is_pdf).await?;
            let scan = ScanFile::of_address(&picture.address).map_err(|_| Fault::Crashed)?.scan;
            require(
                keep_pictures(&Scans::from([(scan.id.clone(), picture.address)]), self.toasts).await,
                Fault::NotFetched,
            )?;
            taken.push(Taken { scan, spaces });
        }
        Ok(taken)
    }

    async fn finish(
        self,
        scanner: &Scanner,
        page: usize,
        job: &Job,
        may_cut: bool,
    ) -> Result<(Picture, Vec<Space>), Fault> {
        let preview = if may_cut { Some(scanner.preview(page, PREVIEW_SIDE).await?) } else { None };
        let Some((picture, suggested)) = preview.filter(|(_, suggested)| job.always_cuts || suggested.is_some()) else {
            return scanner.finish(page, Cut::WHOLE, job.finds_spaces).await;
        };
        let (mut cut, mut is_refused) = (suggested.unwrap_or(Cut::WHOLE), false);
        loop {
            cut = self.ask(|answer| Step::Cutting { picture: picture.clone(), cut, is_refused, answer }).await?;
            match scanner.finish(page, cut, job.finds_spaces).await {
                Err(Fault::BadCorners) => is_refused = true,
                finished => return finished,
            }
        }
    }

    async fn ask<T: Send + 'static>(self, step: impl FnOnce(Callback<T>) -> Step) -> Result<T, Fault> {
        let (sender, mut answers) = mpsc::unbounded();
        self.step.set(step(Callback::new(move |answer| _ = sender.unbounded_send(answer))));
        let answer = answers.next().await.ok_or(Fault::Crashed);
        self.step.set(Step::Busy);
        answer
    }
}
