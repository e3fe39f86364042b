//! Elements that come and go with a watched value.

use std::sync::Arc;

use leptos::prelude::*;

use super::watched::Watched;

impl<T: Clone + Send + Sync + 'static> Watched<T> {
    /// Draws afresh for each value. It is for what changes seldom, since making and removing elements is slow.
    pub fn draw(&self, draw: impl Fn(&T) -> AnyView + Send + Sync + 'static) -> AnyView {
        self.draw_boxed(Arc::new(draw))
    }

    fn draw_boxed(&self, draw: Arc<dyn Fn(&T) -> AnyView + Send + Sync>) -> AnyView {
        let drawing = RwSignal::new(ViewFn::default());
        self.follow(move |value| {
            let (draw, value) = (Arc::clone(&draw), value.clone());
            drawing.set((move || draw(&value)).into());
        });
        show(drawing)
    }
}

impl Watched<usize> {
    /// Draws each item when the count first passes its position, and keeps it. An item hides itself.
    pub fn keep_drawn(&self, draw: impl Fn(usize) -> AnyView + Send + Sync + 'static) -> AnyView {
        self.keep_drawn_from(0, Arc::new(draw))
    }

    fn keep_drawn_from(&self, position: usize, draw: Arc<dyn Fn(usize) -> AnyView + Send + Sync>) -> AnyView {
        let (count, drawing) = (self.clone(), RwSignal::new(ViewFn::default()));
        let mut undrawn =
            Some(ViewFn::from(move || vec![draw(position), count.keep_drawn_from(position + 1, Arc::clone(&draw))]));
        self.follow(move |count| {
            if let Some(items) = undrawn.take_if(|_| position < *count) {
                drawing.set(items);
            }
        });
        show(drawing)
    }
}

/// A nested effect that is already queued can run once more after its view is dropped, and find its signal gone.
fn show(drawing: RwSignal<ViewFn>) -> AnyView {
    (move || drawing.try_get().unwrap_or_default().run()).into_any()
}
