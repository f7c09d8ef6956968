//! `bingo game new`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use bingo::{HouseRule, Pattern, Variant};
use bingo_night::names::{LONGEST, tidy};
use bingo_night::{Books, Currency, GamePlan, Night, Programme, Setup, print};
use kata_console::args::count;
use kata_console::output::Format;
use kata_console::seed::SeedArg;
use kata_console::terminal::{tell, warn};
use kata_console::words::counted;
use kata_console::{document, files, suggest};

use super::show;
use crate::commands::options::{PrizesArg, variants};
use crate::programme::{ProgrammeFile, USUAL_TITLE};
use crate::read::{self, Cards, Settings};
use crate::variant::NamedVariant;

const SEED_HELP: &str =
    "Any text; it settles the cards, but never the calls [default: a new one, which is reported]";

#[derive(Debug, clap::Args)]
#[command(group(clap::ArgGroup::new("deck").required(true).multiple(true)))]
#[command(mut_arg("seed", |seed| seed.help(SEED_HELP)))]
#[command(mut_group("Settings", |group| group.conflicts_with_all(["cards", "phones"])))]
pub struct Args {
    /// The night's file, such as night.db
    file: PathBuf,
    /// How many cards to deal for each game: one for each printed book
    #[arg(long, group = "deck", value_parser = count::<usize>)]
    cards: Option<usize>,
    /// How many more to keep for phones, which are never printed
    #[arg(long, group = "deck", value_name = "CARDS", value_parser = count::<usize>)]
    phones: Option<usize>,
    /// A file of cards that you already have, to play in every game
    #[arg(long, group = "deck", value_name = "FILE", conflicts_with_all = ["cards", "phones", "seed"])]
    from: Option<PathBuf>,
    #[command(flatten)]
    reading: Settings,
    /// A file that lists the games and their prizes. With it, cards start unsold
    #[arg(long, visible_alias = "program", value_name = "FILE", conflicts_with_all = ["games", "pattern", "prize", "rule"])]
    programme: Option<PathBuf>,
    /// Start with no card in play, and mark each as it is sold
    #[arg(long)]
    unsold: bool,
    /// Type every ball in from a real cage, and never draw one
    #[arg(long)]
    cage: bool,
    /// The kind of bingo, or a file that describes one [default: us75, or that of the cards]
    #[arg(long, value_parser = variants())]
    variant: Option<String>,
    /// What the night is called
    #[arg(long)]
    title: Option<String>,
    /// How many games, all alike [default: 1]
    #[arg(long, value_parser = count::<usize>)]
    games: Option<usize>,
    #[command(flatten)]
    prizes: PrizesArg,
    /// When a claim is in time: any-time or last-ball [default: any-time]
    #[arg(long, value_parser = |typed: &str| suggest::choice("rule", typed, HouseRule::ALL))]
    rule: Option<HouseRule>,
    #[command(flatten)]
    seed: SeedArg,
    /// Replace the file if it exists, and lose the night in it
    #[arg(long)]
    force: bool,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<()> {
    files::check_ending(&args.file, &["db"])?;
    ensure!(
        args.force || !args.file.exists(),
        "{} exists; choose another name, or add --force to replace it and lose any night in it",
        args.file.display()
    );
    let text = args
        .programme
        .as_deref()
        .map(|path| document::read(path).map(|text| (files::name(path), text)));
    let text = text.transpose()?;
    let listed = text.as_ref().map(|(name, text)| ProgrammeFile::parse(name, text)).transpose()?;

    let told = args.named_variant(listed.as_ref())?;
    let own = args.from.as_deref().map(|path| read::card_file(path, told.clone(), args.reading));
    let own = own.transpose()?;
    let named_variant = own
        .as_ref()
        .map(|cards| cards.named_variant.clone())
        .or(told)
        .map_or_else(|| NamedVariant::load("us75"), Ok)?;
    let mut programme = match &listed {
        Some(file) => file.read(&named_variant.variant)?,
        None => args.plain_programme(&named_variant.variant)?,
    };
    programme.cage |= args.cage;
    if let Some(title) = &args.title {
        programme.title = tidy("the title", title, LONGEST)?;
    }

    let printed = args.cards.unwrap_or(0);
    let phones = args.phones.unwrap_or(0);
    let books = match own.zip(args.from.as_deref()) {
        Some((cards, path)) => {
            accept(&cards, path, &programme)?;
            Books::of(
                &named_variant.variant,
                cards.entries.into_iter().map(|entry| (entry.id, entry.card)),
            )?
        }
        None => Books::deal(
            &named_variant.variant,
            printed,
            phones,
            programme.games.len(),
            &args.seed.settle_to("deal these cards again")?,
        )?,
    };
    let starts_sold = !args.unsold && listed.is_none();
    let night = Night::create(
        &args.file,
        &Setup::new(programme, &books, &named_variant.name, starts_sold)?,
        &books,
    )?;
    announce(&night, starts_sold);
    show::status(night.state(), args.format)
}

impl Args {
    /// The variant that the option or the programme names. A programme's variant file is beside it.
    fn named_variant(&self, listed: Option<&ProgrammeFile>) -> Result<Option<NamedVariant>> {
        let given = self.variant.as_deref().map(NamedVariant::load).transpose()?;
        let Some(((name, line), path)) =
            listed.and_then(ProgrammeFile::variant).zip(self.programme.as_deref())
        else {
            return Ok(given);
        };
        let beside =
            path.parent().map(|folder| folder.join(&name)).filter(|beside| beside.is_file());
        let named = NamedVariant::load(beside.as_deref().and_then(Path::to_str).unwrap_or(&name))
            .with_context(|| {
            format!("cannot take the variant on line {line} of {}", files::name(path))
        })?;
        match given {
            Some(given) if given.variant != named.variant => {
                bail!("--variant is {}, and the programme is for {}", given.name, named.name)
            }
            _ => Ok(Some(named)),
        }
    }

    fn plain_programme(&self, variant: &Variant) -> Result<Programme> {
        let games = self.games.unwrap_or(1);
        ensure!(
            games <= Programme::MOST_GAMES,
            "a night has up to {} games",
            Programme::MOST_GAMES
        );
        let patterns = self.prizes.resolve(variant)?;
        let games = vec![GamePlan::plain(&patterns, self.rule.unwrap_or_default()); games];
        Ok(Programme {
            title: USUAL_TITLE.to_owned(),
            currency: Currency::default(),
            price: None,
            cage: false,
            games,
        })
    }
}

/// Refuses cards whose file leaves open who wins a prize, or how a claim looks.
fn accept(cards: &Cards, path: &Path, programme: &Programme) -> Result<()> {
    let prizes = programme.games.iter().flat_map(|game| &game.prizes);
    let names: BTreeSet<&str> = prizes.map(|prize| prize.pattern.as_str()).collect();
    let patterns = names.into_iter().map(|name| Pattern::new(&cards.named_variant.variant, name));
    cards.accept(&patterns.collect::<Result<Vec<_>, _>>()?, None)?;
    if let Some(entry) = cards.entries.iter().find(|entry| !entry.has_rows) {
        bail!(
            "{} has no rows, only each ticket's numbers (as on line {}), so a claim could not be shown",
            files::name(path),
            entry.line
        );
    }
    Ok(())
}

fn announce(night: &Night, starts_sold: bool) {
    let state = night.state();
    let path = night.path().display();
    let books = state.books();
    let games = state.programme().games.len();
    let list = |books_there| books.ids.list(books_there);
    tell(&format!(
        "Made {path}, with {} and {} in each.",
        counted(games, "game"),
        counted(books.count(), "card")
    ));
    if books.phones > 0 {
        tell(&format!("Kept for phones: {}.", list(books.printed()..books.count())));
    }
    if !starts_sold && books.printed() > 0 {
        tell("No card is in play until `bingo game sell` marks it as sold.");
    }
    // Try printing now, so that the user hears of a problem while the text can still be changed.
    let trial =
        print::Options { caller_sheets: Some(print::CallerSheets::Only), ..Default::default() };
    if let Err(error) = print::night(
        state,
        books.ids.names()[..books.printed()].first().map(String::as_str),
        None,
        &trial,
    ) {
        warn(&error.to_string());
    }
}
