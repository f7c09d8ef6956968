//! `bingo game`: the arguments of each command, and the action that it stands for.

mod add;
mod new;
mod papers;
pub mod show;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use bingo_night::{Action, NeedsConfirmation, Night, State};
use clap::Subcommand;
use kata_console::output::Format;

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Make a night: its cards, its games and their commitments
    New(new::Args),
    /// Add books or a game, and print only what is new
    Add(add::Args),
    /// Print the books and the caller's sheets
    Print(papers::Print),
    /// Mark cards as sold
    Sell(Cards),
    /// Mark sold or void cards as not sold
    Return(Cards),
    /// Cancel cards that are lost or spoilt
    Void(Cards),
    /// Let cards that were sold after the first ball play in this game
    Admit(Cards),
    /// Mix a phrase from the room into the draw, before the first ball
    Phrase {
        #[command(flatten)]
        night: NightArgs,
        /// The words, in letters from a to z and digits
        #[arg(required = true)]
        words: Vec<String>,
    },
    /// Draw a ball, or record one from a real cage
    Call {
        #[command(flatten)]
        night: NightArgs,
        /// The ball from the cage, such as 7 or B7, or the word that was picked
        #[arg(allow_negative_numbers = true)]
        number: Option<String>,
    },
    /// Put a wrongly typed ball right
    Correct {
        #[command(flatten)]
        night: NightArgs,
        /// The ball that was typed
        wrong: String,
        /// The ball that it should have been
        #[arg(required_unless_present = "remove")]
        right: Option<String>,
        /// Strike it out instead
        #[arg(long, conflicts_with = "right")]
        remove: bool,
    },
    /// Show the calls, the prizes and the commitment
    Status {
        #[command(flatten)]
        night: NightArgs,
        #[command(flatten)]
        which: WhichGame,
    },
    /// Look at a card without claiming
    Look {
        #[command(flatten)]
        card: OneCard,
        #[command(flatten)]
        which: WhichGame,
    },
    /// Judge a claim, and award the prize if it is good
    Claim {
        #[command(flatten)]
        card: OneCard,
        /// The prize's number [default: each open one that the card has won]
        #[arg(long)]
        prize: Option<usize>,
    },
    /// Award a last-ball claim that was shouted in time, but not taken before the next ball
    Backdate {
        #[command(flatten)]
        card: OneCard,
        /// The call that it was shouted on, counted from 1 [default: the latest on which it was good]
        #[arg(long)]
        call: Option<usize>,
        /// The prize's number, if several are open
        #[arg(long)]
        prize: Option<usize>,
    },
    /// Close the prize, so that the next can be claimed on the same ball
    Close {
        #[command(flatten)]
        night: NightArgs,
        /// The prize's number [default: each that has been won]
        #[arg(long)]
        prize: Option<usize>,
        /// Close it even though nobody has won it
        #[arg(long)]
        unwon: bool,
    },
    /// Take a card's award back
    Withdraw {
        #[command(flatten)]
        card: OneCard,
        /// The prize's number [default: the last that the card won]
        #[arg(long)]
        prize: Option<usize>,
        /// The reason, for the record
        #[arg(long)]
        why: Option<String>,
    },
    /// Let a closed prize take claims again
    Reopen {
        #[command(flatten)]
        night: NightArgs,
        /// The prize's number [default: the last that was closed]
        prize: Option<usize>,
    },
    /// Say what a prize is worth
    #[command(group(clap::ArgGroup::new("reward").required(true)))]
    Prize {
        #[command(flatten)]
        night: NightArgs,
        /// The prize's number
        prize: usize,
        /// An amount, such as 25 or 12.50
        #[arg(long, group = "reward")]
        money: Option<String>,
        /// A thing, such as "a hamper"
        #[arg(long, group = "reward")]
        item: Option<String>,
        /// Keep the item as a thing, even though it looks like money
        #[arg(long, conflicts_with = "money")]
        as_item: bool,
        /// The game's number [default: the current one]
        #[arg(long)]
        game: Option<usize>,
    },
    /// End the game for good: show its closing hash, and write its transcript
    End(Ending),
    /// End the game if it has not ended, and start the next
    Next(Ending),
    /// List all that has happened, corrections included
    Log(NightArgs),
    /// The treasurer's report: sales, winners, payouts and remainders
    Report(papers::ReportArgs),
    /// Make a safe copy, even in mid-game
    Backup(papers::Backup),
    /// Write an ended game's transcript again
    Transcript(papers::TranscriptArgs),
}

#[derive(Debug, clap::Args)]
pub struct NightArgs {
    /// The night
    file: PathBuf,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Debug, clap::Args)]
pub struct Cards {
    #[command(flatten)]
    night: NightArgs,
    /// Numbers and ranges, such as 1-180,201-215, or all
    #[arg(required = true)]
    cards: Vec<String>,
}

#[derive(Debug, clap::Args)]
pub struct OneCard {
    #[command(flatten)]
    night: NightArgs,
    /// The card's number
    id: String,
}

#[derive(Debug, clap::Args)]
pub struct Ending {
    #[command(flatten)]
    night: NightArgs,
    /// Go on even though nobody has won a prize
    #[arg(long)]
    unwon: bool,
    /// Go on even though no ball has been called
    #[arg(long)]
    unplayed: bool,
}

#[derive(Debug, clap::Args)]
pub struct WhichGame {
    /// An earlier game's number, to see it as it ended
    #[arg(long)]
    game: Option<usize>,
}

impl WhichGame {
    fn open(&self, args: &NightArgs) -> Result<State> {
        let night = Night::open(&args.file)?;
        self.game.map_or_else(
            || Ok(State::clone(night.state())),
            |number| Ok(night.state().as_of(number)?),
        )
    }
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        let done = |result: Result<()>| result.map(|()| ExitCode::SUCCESS);
        let (args, action) = match self {
            Self::New(args) => return done(new::run(&args)),
            Self::Add(args) => return args.run(),
            Self::Print(args) => return done(args.run()),
            Self::Report(args) => return done(args.run()),
            Self::Backup(args) => return done(args.run()),
            Self::Transcript(args) => return done(args.run()),
            Self::Status { night, which } => {
                return done(show::status(&which.open(&night)?, night.format));
            }
            Self::Log(args) => return done(show::log(&Night::open(&args.file)?, args.format)),
            Self::Look { card: OneCard { night, id }, which } => {
                return done(show::look(&which.open(&night)?, &id, night.format));
            }
            Self::Sell(Cards { night, cards }) => (night, Action::Sell { cards: cards.join(" ") }),
            Self::Return(Cards { night, cards }) => {
                (night, Action::Return { cards: cards.join(" ") })
            }
            Self::Void(Cards { night, cards }) => (night, Action::Void { cards: cards.join(" ") }),
            Self::Admit(Cards { night, cards }) => {
                (night, Action::Admit { cards: cards.join(" ") })
            }
            Self::Phrase { night, words } => (night, Action::Phrase { text: words.join(" ") }),
            Self::Call { night, number } => (night, Action::Call { number }),
            Self::Correct { night, wrong, right, .. } => {
                (night, Action::Correct { was: wrong, number: right })
            }
            Self::Claim { card, prize } => (card.night, Action::Claim { card: card.id, prize }),
            Self::Backdate { card, call, prize } => {
                (card.night, Action::Backdate { card: card.id, call, prize })
            }
            Self::Close { night, unwon, prize } => (night, Action::Close { unwon, prize }),
            Self::Withdraw { card, prize, why } => {
                (card.night, Action::Withdraw { card: card.id, prize, why })
            }
            Self::Reopen { night, prize } => (night, Action::Reopen { prize }),
            Self::Prize { night, prize, money, item, as_item, game } => {
                (night, Action::Prize { game, prize, money, item, as_item })
            }
            Self::End(Ending { night, unwon, unplayed }) => {
                (night, Action::End { unwon, unplayed })
            }
            Self::Next(Ending { night, unwon, unplayed }) => {
                (night, Action::Next { unwon, unplayed })
            }
        };
        let mut night = Night::open(&args.file)?;
        let done = night.act(&action).map_err(with_advice)?;
        show::done(&night, &done, args.format)
            .with_context(|| format!("this is saved, but cannot be shown: {}", done.said.join(" ")))
    }
}

/// Names the option that says that a doubtful action is meant.
fn with_advice(error: anyhow::Error) -> anyhow::Error {
    let advice = match NeedsConfirmation::within(&error) {
        Some(NeedsConfirmation::Unwon(_)) => "add --unwon to give it up",
        Some(NeedsConfirmation::Unplayed(_)) => "add --unplayed to give it up",
        Some(NeedsConfirmation::MaybeMoney { .. }) => "if it is not, add --as-item",
        None => return error,
    };
    anyhow!("{error}; {advice}")
}
