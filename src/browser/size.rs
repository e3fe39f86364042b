//! Following the size of an element.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

use crate::drawing::Size;

/// Its size in pixels, once it has one. While it is hidden, as it is for printing, it keeps the last.
pub fn size_of(element: NodeRef<Div>) -> Memo<Option<Size>> {
    let (size, observer) = (RwSignal::new(None), StoredValue::new_local(None));
    element.on_load(move |element| {
        let observed = element.clone();
        let measure = move || {
            let (width, height) = (element.client_width(), element.client_height());
            if width > 0 && height > 0 {
                size.try_set(Some(Size::new(width as f32, height as f32)));
            }
        };
        measure();
        let listener = Closure::<dyn Fn()>::new(measure);
        if let Ok(watching) = ResizeObserver::new(listener.as_ref().unchecked_ref()) {
            watching.observe(&observed);
            observer.try_set_value(Some(Observer { watching, _listener: listener }));
        }
    });
    Memo::new(move |_| size.get())
}

struct Observer {
    watching: ResizeObserver,
    _listener: Closure<dyn Fn()>,
}

impl Drop for Observer {
    fn drop(&mut self) {
        self.watching.disconnect();
    }
}
