//! What a player types.

use dice_duel::{Command, Face, Hand, Hero, Refusal, Roll};
use kata_console::suggest;

pub const HELP: &str = "\
roll, or Enter  Throw all five dice, to start your turn
keep 2 3 3      Keep dice that show these numbers, or a symbol; throw the rest
reroll a c      Throw again the dice under these letters
use NAME        Use an ability that the dice meet; its name alone will do
pass            End your turn with no ability
hint            The best move, and why
sheet           Both heroes' abilities
quit            Stop playing
";

pub const VERBS: [&str; 9] =
    ["roll", "keep", "reroll", "use", "pass", "hint", "sheet", "help", "quit"];

pub enum Move {
    Play(Command),
    Hint,
    Sheets,
    Help,
    Quit,
}

pub fn read(line: &str, roll: Option<Roll>, hero: &Hero) -> Result<Move, String> {
    let line = line.trim().to_lowercase();
    let (verb, rest) = line
        .split_once(char::is_whitespace)
        .map_or((&*line, ""), |(verb, rest)| (verb, rest.trim()));
    let ids: Vec<&str> = hero.abilities().iter().map(|ability| ability.id.as_str()).collect();
    Ok(match (verb, rest) {
        ("" | "roll" | "r", "") => Move::Play(Command::Roll),
        ("reroll" | "roll" | "r", _) => Move::Play(Command::Reroll(positions(rest)?)),
        ("keep" | "hold" | "k", _) => Move::Play(Command::Reroll(others(rest, roll, hero)?)),
        ("use" | "u", "") => return Err("say which ability, after use".to_owned()),
        ("use" | "u", _) => {
            Move::Play(Command::Use(suggest::choice("ability", rest, &ids)?.to_owned()))
        }
        ("pass", "") => Move::Play(Command::Pass),
        ("hint", "") => Move::Hint,
        ("sheet", "") => Move::Sheets,
        ("help" | "h" | "?", "") => Move::Help,
        ("quit" | "q" | "exit", "") => Move::Quit,
        _ => {
            let unknown = |_| {
                suggest::unknown_in_a_line(
                    "move",
                    &line,
                    VERBS.into_iter().chain(ids.iter().copied()),
                )
            };
            Move::Play(Command::Use(
                suggest::choice("ability", &line, &ids).map_err(unknown)?.to_owned(),
            ))
        }
    })
}

fn marks(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !c.is_whitespace() && c != ',')
}

/// The faces in `1,2,3`, `1 2 3` or `123`.
pub fn faces(text: &str) -> Result<Vec<Face>, String> {
    let face = |mark: char| {
        let is_it = |face: &Face| mark.to_digit(10) == Some(face.number().into());
        Face::ALL.into_iter().find(is_it).ok_or(format!("a die shows 1 to 6, not {mark:?}"))
    };
    marks(text).map(face).collect()
}

fn positions(text: &str) -> Result<Vec<usize>, String> {
    if text == "all" {
        return Ok((0..Hand::DICE).collect());
    }
    let position = |mark: char| {
        "abcde"
            .find(mark)
            .ok_or(format!("the dice are a to e, not {mark:?}; to go by their numbers, use keep"))
    };
    marks(text).map(position).collect()
}

/// The positions of the dice that are not kept.
fn others(kept: &str, roll: Option<Roll>, hero: &Hero) -> Result<Vec<usize>, String> {
    let hand = roll.ok_or(Refusal::NotRolled.to_string())?.hand();
    if kept.is_empty() {
        return Err("say which numbers to keep, as in keep 2 3, or keep none".to_owned());
    }
    let mut thrown: Vec<usize> = (0..Hand::DICE).collect();
    let has_symbol = |face: &Face| hero.symbol(*face).to_lowercase() == kept;
    let wanted = match kept {
        "none" => Vec::new(),
        "all" => hand.faces().into(),
        _ if Face::ALL.iter().any(has_symbol) => {
            hand.faces().into_iter().filter(has_symbol).collect()
        }
        _ => faces(kept)
            .map_err(|why| why + "; keep takes numbers or a symbol, and reroll takes letters")?,
    };
    for face in wanted {
        let found = thrown.iter().position(|&position| hand.faces()[position] == face);
        thrown.remove(found.ok_or(format!("the dice are {hand}, so you cannot keep {kept}"))?);
    }
    if thrown.is_empty() {
        Err("to keep all five, use an ability or pass".to_owned())
    } else {
        Ok(thrown)
    }
}
