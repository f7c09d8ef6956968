//! Just enough HTML building to make sure that text stays text.

use std::fmt;

use kata_console::markup;

/// Markup. Someone's text can get into it only through [`text`].
#[derive(Clone, Debug, Default)]
pub struct Html(String);

pub fn text(text: impl fmt::Display) -> Html {
    Html(markup::escaped(&text.to_string()))
}

/// Fills each `{}` of a template with the next part.
pub fn fill<const N: usize>(template: &'static str, parts: [Html; N]) -> Html {
    debug_assert_eq!(template.matches("{}").count(), N, "{template}");
    let parts = parts.into_iter().chain([Html::default()]);
    Html(
        template.split("{}").zip(parts).map(|(markup, part)| markup.to_owned() + &part.0).collect(),
    )
}

impl FromIterator<Html> for Html {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        Self(parts.into_iter().map(|part| part.0).collect())
    }
}

impl From<Html> for String {
    fn from(html: Html) -> Self {
        html.0
    }
}
