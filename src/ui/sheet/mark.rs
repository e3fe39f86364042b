//! What a player's pen draws over the print.

use leptos::prelude::*;

use super::Watched;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    None,
    /// It is simply there. A mark with no animation is much quicker to restyle, which counts where there are many.
    Dry,
    /// It is seen to be drawn.
    Fresh,
}

impl Ink {
    pub fn fresh_if(is_drawn: bool) -> Self {
        if is_drawn { Self::Fresh } else { Self::None }
    }

    /// Mark `number` of a track with `count` marks. Only a step onto it is seen to be drawn.
    pub fn along(count: &Watched<usize>, number: usize) -> Watched<Self> {
        let count = count.clone();
        Watched::new(move |mut sink| {
            let mut last = None;
            count.follow(move |&count| {
                let is_step = last.replace(count).is_some_and(|last| last + 1 == count);
                sink(&if count < number {
                    Self::None
                } else if is_step && count == number {
                    Self::Fresh
                } else {
                    Self::Dry
                });
            });
        })
    }
}

/// A drawing from `public/icons.svg`, laid over its parent.
pub fn mark(name: &str, ink: &Watched<Ink>) -> AnyView {
    let class = ink.map(|ink| match ink {
        Ink::None => "mark".to_owned(),
        Ink::Dry => "mark drawn".to_owned(),
        Ink::Fresh => "mark drawn fresh".to_owned(),
    });
    view! {
        <svg aria-hidden="true" {..class.class()}>
            <use href=format!("#{name}") />
        </svg>
    }
    .into_any()
}
