use bingo::{Card, Cell, Draw, Pattern, PatternError, Standing, Variant, VariantBuilder};

use crate::{balls, card, draw, grid, pattern};

fn pictures(variant: &Variant, text: &str) -> Vec<String> {
    pattern(variant, text).shapes().iter().map(ToString::to_string).collect()
}

fn fitting(variant: &Variant) -> String {
    let names = Pattern::names().filter(|name| Pattern::new(variant, name).is_ok());
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn each_name_has_its_number_of_shapes() {
    let on_some_card = |name| {
        Pattern::new(&Variant::us75(), name).unwrap_or_else(|_| pattern(&Variant::uk90(), name))
    };
    let counts =
        Pattern::names().map(|name| format!("{name} {}", on_some_card(name).shapes().len()));
    assert_eq!(
        counts.collect::<Vec<_>>().join(", "),
        "line 12, row 5, column 5, diagonal 2, two-lines 66, hard-way 8, four-corners 1, \
         postage-stamp 4, x 1, large-frame 1, small-frame 1, l 1, t 1, kite 1, six-pack 24, \
         nine-pack 9, top-line 1, middle-line 1, bottom-line 1, early-five 1, corners 1, \
         full-house 1, blackout 1"
    );
}

#[test]
fn the_single_shapes_look_like_their_names() {
    for (name, picture) in [
        ("four-corners", "X...X/...../...../...../X...X"),
        ("x", "X...X/.X.X./..X../.X.X./X...X"),
        ("large-frame", "XXXXX/X...X/X...X/X...X/XXXXX"),
        ("small-frame", "...../.XXX./.X.X./.XXX./....."),
        ("l", "X..../X..../X..../X..../XXXXX"),
        ("t", "XXXXX/..X../..X../..X../..X.."),
        ("kite", "....X/...X./..X../XX.../XX..."),
        ("blackout", "XXXXX/XXXXX/XXXXX/XXXXX/XXXXX"),
    ] {
        assert_eq!(pictures(&Variant::us75(), name), [picture]);
        assert_eq!(pictures(&Variant::us75(), picture), [picture]);
    }
}

#[test]
fn a_name_stretches_to_the_card() {
    assert_eq!(
        pictures(&Variant::ball30(), "postage-stamp"),
        ["XX./XX./...", ".XX/.XX/...", ".../XX./XX.", ".../.XX/.XX"]
    );
    assert_eq!(pictures(&Variant::ball80(), "x"), ["X..X/.XX./.XX./X..X"]);
    assert_eq!(pictures(&Variant::uk90(), "two-lines").len(), 3);
}

#[test]
fn only_some_names_fit_each_variant() {
    assert_eq!(
        fitting(&Variant::uk90()),
        "line row two-lines top-line middle-line bottom-line early-five corners full-house blackout"
    );
    assert_eq!(
        fitting(&Variant::ball80()),
        "line row column diagonal two-lines four-corners postage-stamp x large-frame top-line bottom-line full-house blackout"
    );
    assert_eq!(
        fitting(&VariantBuilder::new(1, 1, 1..=9).build().unwrap()),
        "line row column diagonal four-corners x large-frame top-line bottom-line full-house blackout"
    );
}

#[test]
fn crazy_is_every_quarter_turn_once() {
    let us75 = Variant::us75();
    assert_eq!(
        pictures(&us75, "crazy-t"),
        [
            "XXXXX/..X../..X../..X../..X..",
            "....X/....X/XXXXX/....X/....X",
            "..X../..X../..X../..X../XXXXX",
            "X..../X..../XXXXX/X..../X....",
        ]
    );
    assert_eq!(pictures(&us75, "crazy-x").len(), 1);
    assert_eq!(pictures(&us75, "crazy-row").len(), 10);
    assert_eq!(pictures(&Variant::ball30(), "crazy-xx./.../...").len(), 4);
    assert!(Pattern::new(&Variant::uk90(), "crazy-line").is_err());
}

#[test]
fn names_and_pictures_may_be_typed_loosely() {
    let variant = Variant::ball30();
    assert_eq!(pattern(&variant, " Full House"), pattern(&variant, "full_house"));
    assert_eq!(pictures(&variant, "x-# / ... \n _X_\n"), ["X.X/.../.X."]);
}

#[test]
fn a_bad_pattern_says_what_is_wrong() {
    let error = |text| Pattern::new(&Variant::ball30(), text).unwrap_err().to_string();
    assert_eq!(error("lien"), "there is no pattern called \"lien\"");
    assert_eq!(error("kite"), "kite needs a 5×5 card without blanks");
    assert_eq!(error("XXX/..."), "the picture has 2 rows, and the card has 3");
    assert_eq!(error("XXX/../..."), "the picture's row \"..\" has 2 cells, and the card's have 3");
    assert_eq!(error("XXX/.?./..."), "a picture is made of X and dots, not '?'");
    assert_eq!(error(".../.../..."), "the shape .../.../... could hold no number");
    assert_eq!(Pattern::any(&Variant::us75(), [""; 0]), Err(PatternError::Nothing));
}

#[test]
fn a_shape_must_hold_a_number_on_every_card() {
    let fits = |variant: Variant, picture| Pattern::new(&variant, picture).is_ok();
    assert!(!fits(Variant::us75(), "...../...../..X../...../....."));
    assert!(!fits(Variant::uk90(), "XXXX...../........./........."));
    assert!(fits(Variant::uk90(), "XXXXX..../........./........."));
    assert!(fits(Variant::uk90(), "X......../X......../X........"));
    assert!(!fits(Variant::uk90(), "XXXX...../XXXX...../........."));
}

#[test]
fn a_shape_holds_a_number_if_no_layout_can_avoid_it() {
    let ranges = [1..=5, 6..=10, 11..=15, 16..=20];
    let builder = VariantBuilder::new(3, 4, 1..=20).column_ranges(ranges).numbers_per_row(2);
    let variant = builder.build().unwrap();
    let is_layout = |cells: &u32| {
        (0..3).all(|row| (cells >> (4 * row) & 15).count_ones() == 2)
            && (0..4).all(|column| cells & 0x111 << column != 0)
    };
    let layouts: Vec<u32> = (0..1 << 12).filter(is_layout).collect();
    for shape in 0..1 << 12 {
        let mark = |cell: u32| if shape >> cell & 1 == 1 { 'X' } else { '.' };
        let picture = [0, 4, 8].map(|at| (at..at + 4).map(mark).collect::<String>()).join("/");
        let always_holds = layouts.iter().all(|layout| layout & shape != 0);
        assert_eq!(Pattern::new(&variant, &picture).is_ok(), always_holds, "{picture}");
    }
}

#[test]
fn of_several_patterns_any_wins() {
    let either = Pattern::any(&Variant::us75(), ["row", "four-corners", "line"]).unwrap();
    assert_eq!(either.to_string(), "row or four-corners or line");
    assert_eq!(either.shapes().len(), 13);
}

#[test]
fn a_card_that_has_won_says_when_and_with_what() {
    let line = pattern(&Variant::us75(), "line");
    let calls = draw(&[2, 3, 4, 5, 16, 31, 46, 61, 75, 1, 17, 32, 47, 62]);
    let Ok(Standing::Won { call, shapes, .. }) = line.standing(&card(0), &calls) else { panic!() };
    let lines: Vec<String> = shapes.iter().map(|shape| shape.line().unwrap().to_string()).collect();
    assert_eq!((call, lines.join(", ").as_str()), (10, "row 0, column 0"));
    assert!(shapes[0].cells().eq((0..5).map(|column| Cell::new(0, column))));
}

#[test]
fn a_card_that_has_not_won_names_the_fewest_numbers_it_needs() {
    let line = pattern(&Variant::us75(), "line");
    let standing = line.standing(&card(0), &draw(&[1, 2, 18, 48])).unwrap();
    assert!(matches!(standing, Standing::Needs { numbers, .. } if numbers == balls(&[3, 63])));
}

#[test]
fn blanks_count_as_marked() {
    let rows = ". 13 20 . . 56 . 75 83 / . 15 . 33 49 . . 78 86 / 6 16 28 . . 57 65 . .";
    let uk90 = Variant::uk90();
    let calls = Draw::new(&uk90, [13, 20, 56, 90, 75, 83]).unwrap();
    let standing = pattern(&uk90, "line").standing(&Card::new(&uk90, &grid(rows)).unwrap(), &calls);
    assert_eq!(standing.unwrap().won_at(), Some(6));
}

#[test]
fn a_pattern_judges_only_cards_of_its_own_variant() {
    assert!(pattern(&Variant::uk90(), "line").standing(&card(0), &draw(&[])).is_err());
}

#[test]
fn a_draw_refuses_a_repeated_or_impossible_call_and_stays_as_it_was() {
    let mut calls = draw(&[7, 22]);
    assert_eq!(calls.call(22).unwrap_err().to_string(), "22 was call 2 already");
    assert_eq!(calls.call(76).unwrap_err().to_string(), "called number must be between 1 and 75");
    assert_eq!(calls, draw(&[7, 22]));
    assert_eq!(calls.calls(), balls(&[7, 22]));
    assert_eq!(
        balls(&[22, 1]).iter().map(|&b| calls.call_of(b)).collect::<Vec<_>>(),
        [Some(2), None]
    );
}

#[test]
fn a_whole_draw_is_refused_at_its_first_bad_call() {
    let error =
        |calls: &[i32]| Draw::new(&Variant::us75(), calls.iter().copied()).unwrap_err().to_string();
    assert_eq!(error(&[7, 9, 7, 300]), "7 was call 1 already");
    assert_eq!(error(&[7; 1000]), "7 was call 1 already");
    for number in [-1, 0, 76, 251, 255, 256, 263] {
        assert_eq!(error(&[7, number, 7]), "called number must be between 1 and 75");
        assert_eq!(error(&[7, number]), "called number must be between 1 and 75");
    }
}

#[test]
fn a_pattern_reads_back_from_its_own_text() {
    let variant = Variant::us75();
    let mixed = Pattern::any(&variant, ["Two Lines", "crazy-#____/_____/_____/_____/_____", "x"]);
    let mixed = mixed.unwrap();
    assert_eq!(Pattern::new(&variant, &mixed.to_string()), Ok(mixed));
}

#[test]
fn a_standing_has_shapes_once_it_needs_nothing() {
    let line = pattern(&Variant::us75(), "line");
    let after = |calls: &[i32]| line.standing(&card(0), &draw(calls)).unwrap();
    let near = after(&[3, 18, 48]);
    let won = after(&[3, 18, 48, 63]);
    assert_eq!((near.needs(), near.shapes()), (&balls(&[63])[..], &[][..]));
    assert_eq!((won.needs(), won.shapes()), (&[][..], &line.shapes()[2..3]));
}
