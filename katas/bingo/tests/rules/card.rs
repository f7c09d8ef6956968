use bingo::{Card, CardFault, Cell, Variant, WinPattern};

use crate::{balls, card, rows};

fn faults(rows: &[Vec<Option<i32>>]) -> Vec<CardFault> {
    Card::new(&Variant::us75(), rows).unwrap_err().faults().to_vec()
}

#[test]
fn a_card_without_five_rows_is_refused() {
    for (rows, count) in
        [(vec![], 0), (rows(0)[..4].to_vec(), 4), ([rows(0), rows(5)].concat(), 10)]
    {
        let faults = faults(&rows);
        assert!(
            matches!(faults[..], [CardFault::RowCount { expected: 5, found, .. }] if found == count)
        );
    }
}

#[test]
fn a_short_or_long_row_is_one_fault() {
    let mut rows = rows(0);
    rows[1].remove(0);
    rows[3].push(Some(70));
    assert!(matches!(
        faults(&rows)[..],
        [
            CardFault::RowLength { row: 1, expected: 5, found: 4, .. },
            CardFault::RowLength { row: 3, expected: 5, found: 6, .. }
        ]
    ));
}

#[test]
fn each_column_takes_exactly_its_fifteen_numbers() {
    for (column, low) in [1, 16, 31, 46, 61].into_iter().enumerate() {
        for number in -300..=300 {
            let mut rows = rows(0);
            for row in &mut rows {
                row[column] = row[column].map(|held| if held == number { low + 9 } else { held });
            }
            rows[0][column] = Some(number);
            let legal = Card::new(&Variant::us75(), &rows).is_ok();
            assert_eq!(legal, (low..low + 15).contains(&number), "{number} in column {column}");
        }
    }
}

#[test]
fn every_fault_is_reported_with_its_place() {
    let mut rows = rows(0);
    rows[0][1] = Some(15);
    rows[1][4] = None;
    rows[2][2] = Some(40);
    rows[3].pop();
    rows[4][0] = Some(2);
    assert_eq!(
        Card::new(&Variant::us75(), &rows).unwrap_err().to_string(),
        "not a legal card: \
         15 at row 0, column 1 is not between 16 and 30; \
         row 1, column 4 has no number; \
         row 2, column 2 is the free space, but holds 40; \
         row 3 has 4 cells instead of 5; \
         2 at row 4, column 0 is already at row 1, column 0"
    );
}

#[test]
fn marking_says_which_cell_was_newly_marked() {
    let mut card = card(0);
    assert_eq!(card.mark(47), Ok(Some(Cell::new(1, 3))));
    assert_eq!(card.mark(47), Ok(None));
    assert_eq!(card.mark(60), Ok(None));
    assert_eq!(card.mark(balls(&[5])[0]), Ok(Some(Cell::new(4, 0))));
}

#[test]
fn a_number_out_of_range_is_named_and_changes_nothing() {
    for number in [i32::MIN, -1, 0, 76, 257, i32::MAX] {
        let mut marked = card(0);
        let error = marked.mark(number).unwrap_err();
        assert_eq!(error.to_string(), "called number must be between 1 and 75");
        assert_eq!(error.number(), number);
        assert_eq!(marked, card(0));
    }
}

#[test]
fn a_cell_off_the_card_has_no_number_and_no_mark() {
    let mut card = card(0);
    (1..=75).for_each(|number| _ = card.mark(number));
    for cell in [Cell::new(0, 5), Cell::new(5, 0), Cell::new(usize::MAX, usize::MAX)] {
        assert_eq!((card.number(cell), card.is_marked(cell)), (None, false));
    }
}

#[test]
fn a_full_card_lists_all_twelve_lines_in_scan_order() {
    let mut card = card(0);
    (1..=75).for_each(|number| _ = card.mark(number));
    let names: Vec<String> = card.wins().map(|line| line.to_string()).collect();
    assert_eq!(
        names.join(", "),
        "row 0, row 1, row 2, row 3, row 4, column 0, column 1, column 2, column 3, column 4, \
         diagonal main, diagonal anti"
    );
    assert_eq!(card.win(), Some(WinPattern::Row(0)));
}

#[test]
fn a_card_is_displayed_with_its_marks_in_brackets() {
    let mut card = card(0);
    card.mark(1).unwrap();
    card.mark(65).unwrap();
    let expected = [
        "[ 1] 16  31  46  61 ",
        "  2  17  32  47  62 ",
        "  3  18 [  ] 48  63 ",
        "  4  19  34  49  64 ",
        "  5  20  35  50 [65]",
    ];
    assert_eq!(card.to_string(), expected.join("\n"));
}

#[test]
fn a_card_is_drawn_wider_as_soon_as_a_ball_has_three_digits() {
    let drawn = |highest| {
        let variant = bingo::VariantBuilder::new(1, 2, 1..=highest).build().unwrap();
        Card::new(&variant, &[[Some(7), Some(8)]]).unwrap().to_string()
    };
    assert_eq!([drawn(99), drawn(100)], ["  7   8 ", "   7    8 "]);
}
