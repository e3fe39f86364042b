//! The rows of the results, among which a friend's leads to their sheet.

use leptos::prelude::*;

use crate::play::Placing;
use crate::saves::shared_dice::Row;
use crate::scene::pen_class;
use crate::ui::route::Route;

/// `best` is the total that has won.
#[component]
pub fn ResultRow(row: Row, best: Option<i32>) -> impl IntoView {
    let Row { placing: Placing { seat, name, points, total }, caveat, sheet } = row;
    let name = view! { <bdi title=name.clone()>{name.clone()}</bdi> };
    let name = match sheet {
        Some(id) => view! { <a href=Route::Game(id).href()>{name}</a> }.into_any(),
        None => name.into_any(),
    };
    let caveat = caveat.map(|caveat| view! { <small class="caveat">{caveat.message().text()}</small> });
    let part = |points: i32| {
        view! {
            <td>
                <span>{points}</span>
            </td>
        }
    };
    view! {
        <tr class=format!("{}{}", pen_class(seat), if best == Some(total) { " winner" } else { "" })>
            <th scope="row">{name} {caveat}</th>
            {points.into_iter().map(part).collect_view()}
            <td class="total">
                <span>{total}</span>
            </td>
        </tr>
    }
}
