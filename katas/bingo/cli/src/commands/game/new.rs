//! `bingo game new`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use bingo::{HouseRule, Pattern, Variant};
use bingo_night::names::{LONGEST, tidy};
use bingo_night::{Books, GamePlan, Night, Programme, Setup, print, read_language};
use kata_console::args::count;
use kata_console::output::Format;
use kata_console::seed::SeedArg;
use kata_console::terminal::{tell, warn};
use kata_console::words::counted;
use kata_console::{document, files, suggest};

use super::show;
use crate::commands::options::{PrizesArg, variants};
use crate::commands::words::{WordsArgs, read_nicknames};
use crate::programme::{self, ProgrammeFile};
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
    #[arg(long, group = "deck", value_name = "FILE", conflicts_with_all = ["cards", "phones", "seed", "words"])]
    from: Option<PathBuf>,
    #[command(flatten)]
    reading: Settings,
    /// A file that lists the games and their prizes, or tambola. With it, cards start unsold
    #[arg(long, visible_alias = "program", value_name = "FILE", conflicts_with_all = ["games", "pattern", "prize", "rule", "together"])]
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
    #[command(flatten)]
    words: WordsArgs,
    /// A file of your own calls: on each line a ball, and then its nickname
    #[arg(long, value_name = "FILE", conflicts_with = "words")]
    nicknames: Option<PathBuf>,
    /// The language to speak words and nicknames in, such as hi or en-GB
    #[arg(long, value_parser = read_language)]
    language: Option<String>,
    /// What the night is called
    #[arg(long)]
    title: Option<String>,
    /// How many games, all alike [default: 1]
    #[arg(long, value_parser = count::<usize>)]
    games: Option<usize>,
    #[command(flatten)]
    prizes: PrizesArg,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    seed: SeedArg,
    /// Replace the file if it exists, and lose the night in it
    #[arg(long)]
    force: bool,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// How a game is played.
#[derive(Debug, clap::Args)]
pub struct GameArgs {
    /// When a claim is in time: any-time or last-ball [default: any-time, or that of the game before]
    #[arg(long, value_parser = |typed: &str| suggest::choice("rule", typed, HouseRule::ALL))]
    pub rule: Option<HouseRule>,
    /// Open all of a game's prizes at once
    #[arg(long)]
    pub together: bool,
    /// Do not call the columns that none of a game's prizes uses
    #[arg(long)]
    pub skip_columns: bool,
}

pub fn run(args: &Args) -> Result<()> {
    files::check_ending(&args.file, &["db"])?;
    ensure!(
        args.force || !args.file.exists(),
        "{} exists; choose another name, or add --force to replace it and lose any night in it (`bingo game add` adds books or a game)",
        args.file.display()
    );
    let text = args.programme.as_deref().map(programme_text).transpose()?;
    let listed = text.as_ref().map(|(name, text)| ProgrammeFile::parse(name, text)).transpose()?;

    let told = args.named_variant(listed.as_ref())?;
    let own = args.from.as_deref().map(|path| read::card_file(path, told.clone(), args.reading));
    let own = own.transpose()?;
    let printed = args.cards.unwrap_or(0);
    let phones = args.phones.unwrap_or(0);
    let list = args.words.read()?;
    let games = listed.as_ref().map_or(args.games.unwrap_or(1), ProgrammeFile::game_count);
    let named_variant = match (&own, &list) {
        (Some(cards), _) => cards.named_variant.clone(),
        (_, Some(list)) => {
            list.variant(told, printed.saturating_add(phones).saturating_mul(games))?
        }
        _ => told.map_or_else(|| NamedVariant::load("us75"), Ok)?,
    };
    let programme = args.programme(listed.as_ref(), &named_variant.variant)?;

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
        )?
        .with_words(list.map(|list| list.words).unwrap_or_default())?,
    };
    must_not_change_later_games(&args.file, &books, games)?;
    let starts_sold = !args.unsold && listed.is_none();
    let night = Night::create(
        &args.file,
        &Setup::new(programme, &books, &named_variant.name, starts_sold)?,
        &books,
    )?;
    announce(&night, starts_sold);
    show::status(night.state(), args.format)
}

/// The name and the text of a programme. A file comes before a built-in one of the same name.
fn programme_text(path: &Path) -> Result<(String, String)> {
    let built_in = path.to_str().filter(|_| !path.is_file()).and_then(programme::built_in);
    Ok((files::name(path), built_in.map_or_else(|| document::read(path), Ok)?))
}

/// One seed with another number of books gives the same first game, and other cards after it. The host
/// would take the books that are printed already to be good.
fn must_not_change_later_games(path: &Path, books: &Books, games: usize) -> Result<()> {
    let Ok(old) = Night::open(path) else { return Ok(()) };
    let is_alike = |game: usize| old.state().books().mark(game) == books.mark(game);
    ensure!(
        games.min(old.state().programme().games.len()) < 2 || !is_alike(0) || is_alike(1),
        "this would keep the cards of game 1 in {}, and change those of every later game; `bingo game add` adds books and changes no card, and another --seed deals a new night",
        files::name(path)
    );
    Ok(())
}

impl Args {
    fn programme(&self, listed: Option<&ProgrammeFile>, variant: &Variant) -> Result<Programme> {
        let mut programme =
            listed.map_or_else(|| self.plain_programme(variant), |file| file.read(variant))?;
        programme.cage |= self.cage;
        programme.language = self.language.clone().or(programme.language);
        for game in &mut programme.games {
            game.skip_columns |= self.game.skip_columns;
        }
        if let Some(title) = &self.title {
            programme.title = tidy("the title", title, LONGEST)?;
        }
        if let Some(path) = &self.nicknames {
            programme.nicknames = read_nicknames(path, variant)?;
        }
        Ok(programme)
    }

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
        let plain = GamePlan::plain(&patterns, self.game.rule.unwrap_or_default());
        Ok(Programme::plain(vec![GamePlan { together: self.game.together, ..plain }; games]))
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
    tell(&format!(
        "Made {path}, with {} and {} in each.",
        counted(games, "game"),
        counted(books.count(), "card")
    ));
    if !books.words.is_empty() {
        tell(&format!("The list has {}.", counted(books.words.all().len(), "different word")));
    }
    let first_printed = books.printed().next();
    if books.on_phones().next().is_some() {
        tell(&format!("Kept for phones: {}.", books.ids.list(books.on_phones())));
    }
    if !starts_sold && first_printed.is_some() {
        tell("No card is in play until `bingo game sell` marks it as sold.");
    }
    // Try printing now, so that the user hears of a problem while the text can still be changed.
    let trial =
        print::Options { caller_sheets: Some(print::CallerSheets::Only), ..Default::default() };
    if let Err(error) = print::night(
        state,
        &print::Selection {
            cards: first_printed.map(|book| books.ids.name(book).to_owned()),
            game: None,
        },
        None,
        &trial,
    ) {
        warn(&error.to_string());
    }
}
