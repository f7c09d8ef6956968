use bingo::{Card, CardFault, Cell, Variant, VariantBuilder};

use crate::{grid, seeded};

const TICKET: &str = ". 13 20 . . 56 . 75 83 / . 15 . 33 49 . . 78 86 / 6 16 28 . . 57 65 . .";

#[expect(clippy::needless_pass_by_value)]
fn faults(builder: VariantBuilder) -> Vec<String> {
    builder.build().unwrap_err().faults().iter().map(|f| format!("{}: {f}", f.field())).collect()
}

fn ticket_faults(rows: &str) -> Vec<CardFault> {
    Card::new(&Variant::uk90(), &grid(rows)).unwrap_err().faults().to_vec()
}

#[test]
fn the_built_in_variants_have_their_sizes_and_prizes() {
    let summary = Variant::NAMES.iter().map(|&name| {
        let variant = Variant::named(name).unwrap();
        assert_eq!(variant.name(), Some(name));
        let prizes: Vec<String> = variant.prizes().iter().map(ToString::to_string).collect();
        let size = (variant.rows(), variant.columns(), variant.numbers(), variant.balls().count());
        format!("{name} {size:?} {} {}", variant.strip(), prizes.join(" "))
    });
    assert_eq!(
        summary.collect::<Vec<_>>(),
        [
            "us75 (5, 5, 24, 75) 1 line",
            "uk90 (3, 9, 15, 90) 6 line two-lines full-house",
            "80 (4, 4, 16, 80) 1 line full-house",
            "30 (3, 3, 9, 30) 1 full-house",
        ]
    );
    assert_eq!(Variant::named("90"), None);
}

#[test]
fn a_variant_with_the_same_data_is_the_same_variant() {
    let ranges = [1..=15, 16..=30, 31..=45, 46..=60, 61..=75];
    let builder = VariantBuilder::new(5, 5, 1..=75).column_ranges(ranges);
    assert_eq!(builder.clone().free([Cell::new(2, 2)]).build(), Ok(Variant::us75()));
    assert_eq!(builder.build().unwrap().name(), None);
}

#[test]
fn the_limits_are_64_cells_and_balls_from_0_to_250() {
    let largest = VariantBuilder::new(8, 8, 0..=250).build().unwrap();
    let mut card = Card::random(&largest, &mut seeded(1));
    (0..=250).for_each(|number| _ = card.mark(number).unwrap());
    assert_eq!(card.wins().count(), 18);

    for (rows, columns) in [(5, 13), (0, 5), (5, 0), (usize::MAX, 2)] {
        assert_eq!(
            faults(VariantBuilder::new(rows, columns, 1..=75)),
            [format!("rows: a card has 1 to 64 cells, not {rows} rows of {columns}")]
        );
    }
    for (low, high) in [(-1, 75), (1, 251), (9, 1)] {
        assert_eq!(
            faults(VariantBuilder::new(2, 2, low..=high)),
            [format!("balls: the balls must count up within 0 to 250, not from {low} to {high}")]
        );
    }
}

#[test]
fn every_fault_of_a_variant_is_listed() {
    let builder = VariantBuilder::new(3, 4, 1..=30)
        .column_ranges([1..=10, 10..=20, 21..=22, 25..=31])
        .free([Cell::new(3, 0)]);
    assert_eq!(
        faults(builder),
        [
            "free: the free cell at row 3, column 0 is off the card; both count from 0",
            "column_ranges: the ranges 1 to 10 and 10 to 20 overlap; columns may share a whole range, but not a part",
            "column_ranges: the range 25 to 31 is not within the balls",
            "column_ranges: 21 to 22 is too few numbers for 3 cells",
        ]
    );
}

#[test]
fn a_variant_that_can_have_no_cards_is_refused() {
    let small = || VariantBuilder::new(2, 3, 1..=12).column_ranges([1..=4, 5..=8, 9..=12]);
    let only = |builder, words: &str| {
        let faults = faults(builder);
        assert!(faults.len() == 1 && faults[0].contains(words), "{faults:?}");
    };
    only(VariantBuilder::new(3, 3, 1..=8), "balls: 1 to 8 is too few numbers for 9 cells");
    only(small().column_ranges([1..=6, 7..=12]), "2 ranges for 3 columns");
    only(VariantBuilder::new(1, 1, 1..=8).free([Cell::new(0, 0)]), "every cell is free");
    only(small().numbers_per_row(1), "from 2 to 3");
    only(small().numbers_per_row(4), "from 2 to 3");
    only(small().numbers_per_row(2).free([Cell::new(0, 0)]), "no free cells");
    only(VariantBuilder::new(2, 3, 1..=12).numbers_per_row(2), "a range of its own");
    only(small().numbers_per_row(2).strip(2), "hold each ball once");
    only(small().strip(0), "hold each ball once");
    only(small().strip(usize::MAX), "hold each ball once");
    only(small().column_ranges([1..=2, 3..=8, 9..=12]).numbers_per_row(2).strip(3), "once");
    only(small().prizes(["line", "kite"]), "prizes: kite needs");
    assert!(small().numbers_per_row(2).strip(3).build().is_ok());
    assert!(small().strip(2).build().is_ok());
}

#[test]
fn tickets_with_too_many_kinds_of_layout_are_refused() {
    let ranges = (0..16).map(|i| (i * (i + 7) / 2 + 1)..=((i + 1) * (i + 8) / 2));
    let builder = VariantBuilder::new(4, 16, 1..=200).column_ranges(ranges).numbers_per_row(10);
    assert!(faults(builder)[0].contains("too many layouts"));
}

#[test]
fn only_rows_are_lines_on_a_ticket() {
    let mut ticket = Card::new(&Variant::uk90(), &grid(TICKET)).unwrap();
    assert!(ticket.is_marked(Cell::new(0, 0)));
    (1..=90).for_each(|number| _ = ticket.mark(number));
    let lines: Vec<String> = ticket.wins().map(|line| line.to_string()).collect();
    assert_eq!(lines, ["row 0", "row 1", "row 2"]);
}

#[test]
fn an_oblong_card_has_no_diagonals() {
    let mut card = Card::random(&VariantBuilder::new(2, 3, 1..=6).build().unwrap(), &mut seeded(1));
    (1..=6).for_each(|number| _ = card.mark(number));
    assert_eq!(card.wins().count(), 5);
}

#[test]
fn a_ticket_keeps_the_rules_of_its_rows_and_columns() {
    assert!(matches!(
        ticket_faults(&TICKET.replace("6 16", ". 16"))[..],
        [
            CardFault::NumbersInRow { row: 2, expected: 5, found: 4, .. },
            CardFault::EmptyColumn { column: 0, .. }
        ]
    ));
    assert!(matches!(
        ticket_faults(&TICKET.replace("13", "17"))[..],
        [CardFault::NotRising { number: 15, above: 17, cell: Cell { row: 1, column: 1 }, .. }]
    ));
    // A wrong number still fills its row and its column.
    assert!(matches!(
        ticket_faults(&TICKET.replace("6 16", "10 16"))[..],
        [CardFault::WrongColumn { number: 10, .. }]
    ));
}

#[test]
fn strips_too_many_to_weigh_are_refused_and_not_dealt_unfairly() {
    let long = VariantBuilder::new(2, 3, 1..=240).column_ranges([1..=80, 81..=160, 161..=240]);
    let error = long.numbers_per_row(2).strip(60).build().unwrap_err();
    assert!(error.to_string().contains("too many layouts"));
}

#[test]
fn other_prizes_do_not_make_other_cards() {
    let speed = VariantBuilder::new(3, 3, 1..=30).column_ranges([1..=10, 11..=20, 21..=30]);
    let for_a_line = speed.prizes(["line"]).build().unwrap();
    let card = bingo::Card::random(&Variant::ball30(), &mut crate::seeded(1));
    assert!(bingo::Hall::new(&for_a_line, [card]).is_ok());
    assert_eq!(for_a_line.number_sets().to_string(), "1728000");
}

#[test]
fn only_five_rising_columns_have_letters() {
    let letters =
        |variant: Variant| (0..9).filter_map(|column| variant.letter(column)).collect::<String>();
    assert_eq!(letters(Variant::us75()), "BINGO");
    assert_eq!(letters(Variant::ball80()), "");
    let row = VariantBuilder::new(1, 5, 1..=9);
    assert_eq!(letters(row.build().unwrap()), "");
    let falling = row.column_ranges((1..=5).rev().map(|number| number..=number));
    assert_eq!(letters(falling.build().unwrap()), "");
}

#[test]
fn free_cells_and_blanks_are_told_apart() {
    let is_free = |(row, column)| Variant::us75().is_free(Cell::new(row, column));
    assert_eq!([(2, 2), (2, 1), (1, 7)].map(is_free), [true, false, false]);
    let full = VariantBuilder::new(2, 2, 1..=8).column_ranges([1..=4, 5..=8]).numbers_per_row(2);
    let variants = [Variant::us75(), Variant::uk90(), full.build().unwrap()];
    assert_eq!(variants.map(|variant| variant.has_blanks()), [false, true, false]);
}

#[test]
fn a_ticket_has_up_to_eight_rows_and_a_free_cell_is_on_the_card() {
    let ticket = |rows| {
        VariantBuilder::new(rows, 2, 1..=20).column_ranges([1..=10, 11..=20]).numbers_per_row(1)
    };
    assert!(ticket(8).build().is_ok());
    assert_eq!(faults(ticket(9)), ["rows: a ticket has at most 8 rows"]);
    assert_eq!(faults(VariantBuilder::new(2, 2, 1..=9).free([Cell::new(0, 2)])).len(), 1);
}
