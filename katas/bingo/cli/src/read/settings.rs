//! What the user may say about a file of cards that can be read in two ways.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::Args)]
pub struct Settings {
    /// How the numbers stand in the file of cards [default: worked out from the cards]
    #[arg(long, value_enum)]
    pub layout: Option<Layout>,
    /// Where each card's name stands [default: worked out from the cards]
    #[arg(long, value_enum)]
    pub names: Option<Side>,
    /// Which column is a card's id, where there are two [default: printed, unless those repeat]
    #[arg(long, value_enum)]
    pub ids: Option<IdColumn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Layout {
    /// One card after another, each row by row
    Rows,
    /// One card after another, each column by column
    Columns,
    /// Each line holds one row of several cards
    SideBySide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Side {
    Above,
    Below,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum IdColumn {
    /// The number of the card, the ticket or the book
    #[default]
    Printed,
    /// The database's own key, named id
    RowKey,
}
