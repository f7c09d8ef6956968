//! A whole charity night.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::support::Desk;

/// The ids of the cards up to `last` that have the open prize's pattern, by `bingo check`.
fn holders(desk: &Desk, game: usize, status: &Value, last: usize) -> Vec<String> {
    let calls = status["calls"].to_string();
    let checked =
        desk.bingo(&format!("check deck-{game}.json --calls {calls} --format json")).json();
    let cards = checked["cards"].as_array().unwrap()[..last].iter();
    cards
        .filter(|card| !card["won_at"].is_null())
        .map(|card| card["id"].as_str().unwrap().to_owned())
        .collect()
}

/// Draws until cards in play have a line, and claims for each.
fn draw_to_a_win(desk: &Desk, game: usize, last: usize) -> Vec<String> {
    loop {
        let winners = holders(desk, game, &desk.json("call")["status"], last);
        for id in &winners {
            desk.game(&format!("claim {id}")).text();
        }
        if !winners.is_empty() {
            return winners;
        }
    }
}

/// Ten games for £10.01 each, and each game's cards as a file, dealt apart from the night.
fn prepare() -> Desk {
    let desk = Desk::empty();
    let mut programme = "title = 'Fête'\ncurrency = '£'\nprice = 5\n".to_owned();
    let dealt = desk.bingo("cards --count 3000 --seed fete --format json").json();
    for (game, cards) in (1..).zip(dealt["cards"].as_array().unwrap().chunks(300)) {
        let card =
            |(id, card): (usize, &Value)| json!({ "id": id.to_string(), "grid": card["grid"] });
        desk.write(
            &format!("deck-{game}.json"),
            (1..).zip(cards).map(card).collect::<Value>().to_string(),
        );
        writeln!(
            programme,
            "[[game]]\nname = 'Round {game}'\nprizes = [{{ pattern = 'line', money = 10.01 }}]"
        )
        .unwrap();
    }
    desk.write("programme.toml", programme)
        .game("new --programme programme.toml --cards 300 --seed fete")
        .text();
    desk
}

#[test]
fn ten_games_with_300_books_printed_and_200_sold() {
    let desk = prepare();
    desk.game("print -o books.pdf").notes("910 pages");
    desk.game("sell 1-199").text();

    let mut winners = Vec::new();
    let mut hashes = Vec::new();
    for game in 1..=10 {
        let commitment = desk.json("status")["commitment"].as_str().unwrap().to_owned();
        desk.game(&format!("phrase round {game}")).text();
        winners.push(match game {
            1 => {
                // A latecomer, and then someone with a book that was never sold. Both have a line.
                desk.complete("200");
                desk.game("sell 200").says("next game");
                assert_eq!(desk.refusal("200"), "next-game");
                desk.complete("250");
                assert_eq!(desk.refusal("250"), "not-sold");
                desk.complete("17");
                desk.game("claim 17").text();
                vec!["17".to_owned()]
            }
            2 => {
                // A tie, in which the latecomer now plays.
                desk.complete("200");
                desk.complete("42");
                desk.game("claim 200").text();
                desk.game("claim 42").says("£5.00 each and £0.01 left over");
                vec!["200".to_owned(), "42".to_owned()]
            }
            3 => {
                // An award that is withdrawn after the next ball.
                desk.complete("8");
                desk.game("claim 8").text();
                desk.game(&format!("call {}", desk.spare_ball("8"))).text();
                desk.game("withdraw 8 --why misheard").says("reopen it");
                desk.game("reopen").text();
                desk.complete("80");
                desk.game("claim 80").text();
                vec!["80".to_owned()]
            }
            4 => {
                // The laptop dies, and the night restarts from its backup.
                let shown = [(); 3].map(|()| desk.json("call")["number"].as_u64().unwrap());
                desk.game("backup stick.db").text();
                desk.write("night.db", "lost");
                desk.write("night.db", desk.read("stick.db"));
                assert_eq!(desk.calls(), shown);
                draw_to_a_win(&desk, game, 200)
            }
            _ => draw_to_a_win(&desk, game, 200),
        });
        let closing = desk.json(if game < 10 { "next" } else { "end" })["closing"].clone();
        hashes.push(format!("--commitment {commitment} --closing {}", closing.as_str().unwrap()));
    }

    for (game, hashes) in (1..).zip(&hashes) {
        desk.bingo(&format!("verify night-game-{game}.json {hashes}")).says("every award was good");
    }
    assert_eq!(desk.bingo(&format!("verify night-game-2.json {}", hashes[0])).code, 1);
    let report = desk.json("report");
    assert_eq!([&report["sold"]["count"], &report["takings"]], [200, 100_000]);
    for (game, winners) in report["games"].as_array().unwrap().iter().zip(&winners) {
        let prize = &game["prizes"][0];
        let ids: Vec<&str> = prize["winners"]
            .as_array()
            .unwrap()
            .iter()
            .map(|won| won["id"].as_str().unwrap())
            .collect();
        assert_eq!(&ids, winners);
        assert_eq!([&prize["each"], &prize["remainder"]], [1001 / ids.len(), 1001 % ids.len()]);
    }
    assert_eq!(report["paid"].as_u64().unwrap() + report["remainder"].as_u64().unwrap(), 10_010);
    desk.game("report").says("On record: Withdrew prize 1 (line) from card 8: misheard.");
    desk.game("report --format csv")
        .says("winner,2,Game 2: Round 2,1,line,,42,")
        .says("remainder,2,");
}
