//! The application layer: load, apply a command, save.

use kata_harness::Step;

use crate::builder::{ANN, BOB, Duel, Expectation, TierBuilder as Tier};
use crate::contract::Error::{AlreadyRolled, NoBattle, NoThrowsLeft, NotRolled, NotSaved};
use crate::contract::{Command, Message, Request, StoredRequest};
use crate::drawing;

const PAIR: [i32; 5] = [1, 1, 2, 4, 6];

pub(crate) fn saving() -> Step {
    Step::new(
        "saving",
        "Load, apply a command, save",
        "A battle has an id, and lives in a repository between commands. A handler loads the battle, \
         applies one command and saves it. The stored battle changes only when it is saved.\n\
         `stored` starts with a new battle of the two `heroes` under each id in `battles`. Each of its \
         `messages` has a `battle` id, a `command` and `save_fails`. If that is true, the repository \
         fails when it is asked to save. `refused` lists `no-battle` for an unknown id, the rule's code for \
         a refused command, and `not-saved` for a save that failed. At the end, load the battle \
         `show`, and answer as for a `duel`.",
    )
    .bonus()
    .hint("Write the repository as an interface with `load` and `save`. The battle knows nothing of it, and the handler no rule.")
    .hint("A repository in memory must hand out copies. Otherwise a change is stored before it is saved.")
    .scenario(
        "a stored battle goes on from one command to the next",
        [
            show("one", [to("one", roll()), to("one", reroll(3))]).refused(&[]).dice(&[3, 1, 2, 4, 6]).check(),
            show("one", [to("one", roll()), to("one", jab())]).health(50, 43).mover(BOB).check(),
        ],
    )
    .scenario(
        "the throws are stored too",
        [show("one", [roll(), reroll(3), reroll(4), reroll(5)].map(|command| to("one", command))).refused(&[NoThrowsLeft]).dice(&[4, 1, 2, 4, 6]).check()],
    )
    .scenario(
        "each id has a battle of its own",
        [("one", 43, BOB), ("two", 50, ANN)].map(|(id, health, mover)| {
            show(id, [to("one", roll()), to("two", roll()), to("one", jab())]).refused(&[]).health(50, health).mover(mover).check()
        }),
    )
    .scenario(
        "an unknown id is refused, and starts no battle",
        [show("one", [to("three", roll()), to("three", Command::Pass)]).refused(&[NoBattle; 2]).dice(&[]).check()],
    )
    .scenario(
        "a command that is not saved changes nothing",
        [
            show("one", [unsaved(roll()), to("one", Command::Pass)]).refused(&[NotSaved, NotRolled]).dice(&[]).check(),
            show("one", [to("one", roll()), unsaved(reroll(3)), unsaved(jab())]).refused(&[NotSaved; 2]).health(50, 50).mover(ANN).dice(&PAIR).check(),
        ],
    )
    .scenario(
        "a command that was not saved can be given again",
        [show("one", [to("one", roll()), unsaved(jab()), to("one", jab())]).refused(&[NotSaved]).health(50, 43).check()],
    )
    .scenario(
        "a refused command is never saved",
        [show("one", [to("one", roll()), unsaved(roll())]).refused(&[AlreadyRolled]).check()],
    )
}

fn roll() -> Command {
    Command::Roll { faces: PAIR }
}

fn reroll(face: i32) -> Command {
    Command::Reroll { positions: vec![0], faces: vec![face] }
}

fn jab() -> Command {
    Command::Use { hero: "ann".to_owned(), ability: "jab".to_owned(), faces: Vec::new() }
}

fn to(battle: &str, command: Command) -> Message {
    Message { battle: battle.to_owned(), command, save_fails: false }
}

fn unsaved(command: Command) -> Message {
    Message { save_fails: true, ..to("one", command) }
}

/// The battle with this id, after some messages to a repository that has `one` and `two`.
fn show<const N: usize>(id: &str, messages: [Message; N]) -> Expectation {
    let request = StoredRequest {
        heroes: Duel::new().ability(ANN, "jab", [Tier::alike(2).deals(7)]).heroes(),
        battles: ["one", "two"].map(str::to_owned).into(),
        messages: messages.into(),
        show: id.to_owned(),
    };
    Expectation::new(drawing::stored(&request), Request::Stored(Box::new(request)))
}
