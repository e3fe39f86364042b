//! A pad that sets a running total, or adds to or takes from it.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::buttons::Button;
use super::dialog::Dialog;
use crate::browser::keys::Shortcut;
use crate::words::Message;
use crate::{msg, t};

const MOST_DIGITS: usize = 4;

/// Its children are more buttons, beside the three that give a total.
#[component]
pub fn AmountDialog(
    #[prop(into)] title: String,
    now: u16,
    most: u16,
    on_total: Callback<u16>,
    #[prop(into)] on_close: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (typed, problem) = (RwSignal::new(String::new()), RwSignal::new(None::<Message>));
    let press = move |digit: u8| {
        if typed.read_untracked().len() < MOST_DIGITS {
            typed.write().push(char::from(b'0' + digit));
        }
    };
    let on_key = move |event: KeyboardEvent| match Shortcut::of(&event) {
        Some(Shortcut::Digit(digit)) => press(digit),
        _ if event.key() == "Backspace" => typed.write().clear(),
        _ => {}
    };
    let keys = (1..=9)
        .chain([0])
        .map(move |digit| view! { <Button label=digit.to_string() repeats=true on_tap=move || press(digit) /> });

    let amount = move || typed.read().parse::<u16>().ok();
    // With nothing typed, the two signs step by one.
    let step = move || amount().unwrap_or(1);
    let finish = move |total: Result<u16, Message>| match total {
        Ok(total) if total <= most => on_total.run(total),
        Ok(_) => problem.set(Some(msg!("amount-too-large", most))),
        Err(why) => problem.set(Some(why)),
    };
    let take = move |_| finish((now > 0).then(|| now.saturating_sub(step())).ok_or(msg!("amount-nothing-to-take")));
    view! {
        <Dialog title=t!("amount-title", name = title, amount = now) on_close>
            <div class="amount-pad" on:keydown=on_key>
                <div class="number-pad">
                    {keys.collect_view()} <Button label=t!("clear") on_tap=move || typed.write().clear() />
                    <output class="handwriting">{typed}</output>
                </div>
                <p class="problem" role="alert">
                    {move || problem.get().map(String::from).unwrap_or_default()}
                </p>
                <div class="actions even">
                    <button class="button" on:click=take>
                        {move || format!("−{}", step())}
                    </button>
                    <button class="button" on:click=move |_| finish(Ok(now.saturating_add(step())))>
                        {move || format!("+{}", step())}
                    </button>
                    <button class="button" on:click=move |_| finish(amount().ok_or(msg!("amount-not-typed")))>
                        {move || amount().map_or_else(|| t!("amount-set"), |amount| t!("amount-set-to", amount))}
                    </button>
                    {children.map(|more| more())}
                </div>
            </div>
        </Dialog>
    }
}
