//! How a page shows a verdict: by a sign and a word, as well as by its colour.

use maud::{Markup, html};

use crate::test_state::TestState;

/// The class in `style.css` that has the state's colour and pattern.
pub fn class(state: TestState) -> String {
    state.to_string().replace(' ', "-")
}

pub fn badge(state: TestState) -> Markup {
    let sign = match state {
        TestState::Green => '✓',
        TestState::NoTests => '○',
        _ => '✗',
    };
    html! { span.badge.(class(state)) { (sign) " " (state) } }
}
