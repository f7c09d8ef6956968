"""The tests, in the order in which they were written."""

import unittest

import bingo as game

# Step 1: mark the card.

ROWS: game.Grid = [
    [3, 22, 41, 50, 68],
    [15, 16, 31, 60, 75],
    [7, 29, None, 46, 61],
    [1, 30, 45, 55, 72],
    [11, 19, 38, 52, 64],
]


def card_after(*calls: int) -> game.Card:
    card = game.Card(ROWS)
    for number in calls:
        card.mark(number)
    return card


class Marks(unittest.TestCase):
    def test_a_called_number_is_marked(self) -> None:
        self.assertTrue(card_after(22).marks()[0][1])
        self.assertFalse(card_after(22).marks()[1][0])

    def test_only_the_free_space_starts_marked(self) -> None:
        expected = [[False] * 5 for _ in range(5)]
        expected[2][2] = True
        self.assertEqual(card_after().marks(), expected)

    def test_a_number_that_is_not_on_the_card_changes_nothing(self) -> None:
        self.assertEqual(card_after(2).marks(), card_after().marks())


# Step 2: refuse impossible numbers.


class Range(unittest.TestCase):
    def test_the_numbers_end_at_75(self) -> None:
        card = card_after(75)
        with self.assertRaises(game.OutOfRange):
            card.mark(76)

    def test_the_numbers_start_at_1(self) -> None:
        card = card_after(1)
        with self.assertRaisesRegex(game.OutOfRange, "between 1 and 75, not 0"):
            card.mark(0)


# Step 3: win with a row.


class Rows(unittest.TestCase):
    def test_a_row_wins_on_its_last_number(self) -> None:
        self.assertIsNone(game.winning_line(card_after(11, 19, 38, 52)))
        self.assertEqual(game.winning_line(card_after(11, 19, 38, 52, 64)), "row 4")

    def test_the_middle_row_needs_only_four_numbers(self) -> None:
        self.assertEqual(game.winning_line(card_after(7, 29, 46, 61)), "row 2")


# Step 4: win with a column.


class Columns(unittest.TestCase):
    def test_a_column_wins_on_its_last_number(self) -> None:
        self.assertIsNone(game.winning_line(card_after(22, 16, 29, 30)))
        self.assertEqual(game.winning_line(card_after(22, 16, 29, 30, 19)), "column 1")


# Step 5: win with a diagonal.


class Diagonals(unittest.TestCase):
    def test_each_diagonal_wins_under_its_own_name(self) -> None:
        self.assertEqual(game.winning_line(card_after(3, 16, 55, 64)), "diagonal main")
        self.assertEqual(game.winning_line(card_after(68, 60, 30, 11)), "diagonal anti")


# Step 6: report the first line.


class FirstLine(unittest.TestCase):
    def test_a_row_comes_before_a_column_that_was_filled_earlier(self) -> None:
        column = [41, 31, 45, 38]
        row = [7, 29, 46, 61]
        self.assertEqual(game.winning_line(card_after(*column, *row)), "row 2")

    def test_a_column_comes_before_a_diagonal(self) -> None:
        diagonal = [3, 16, 55, 64]
        column = [41, 31, 45, 38]
        self.assertEqual(game.winning_line(card_after(*diagonal, *column)), "column 2")


# Step 7: call the numbers.


class Caller(unittest.TestCase):
    def test_a_game_calls_every_number_once(self) -> None:
        self.assertEqual(sorted(game.new_caller(seed=1)), list(range(1, 76)))

    def test_the_order_depends_on_the_seed_alone(self) -> None:
        order = list(game.new_caller(seed=1))
        self.assertEqual(list(game.new_caller(seed=1)), order)
        self.assertNotEqual(list(game.new_caller(seed=2)), order)


# Step 8: deal new cards.


class NewCards(unittest.TestCase):
    def test_each_column_shows_all_of_its_range_and_nothing_else(self) -> None:
        top_rows = [game.deal_card(seed).rows[0] for seed in range(500)]
        for column, low in enumerate([1, 16, 31, 46, 61]):
            self.assertEqual({row[column] for row in top_rows}, set(range(low, low + 15)))

    def test_a_new_card_has_24_different_numbers_round_the_free_space(self) -> None:
        rows = game.deal_card(seed=1).rows
        self.assertEqual(len({number for row in rows for number in row if number}), 24)
        self.assertIsNone(rows[2][2])


# Step 9: play until somebody wins.


class Game(unittest.TestCase):
    def test_a_tie_has_two_winners_and_ends_the_game(self) -> None:
        result = game.play_game([card_after(), card_after()], [7, 29, 46, 61, 3])
        self.assertEqual(result, game.GameResult(called=4, winners=[0, 1]))

    def test_nobody_wins_if_the_calls_run_out(self) -> None:
        result = game.play_game([card_after()], [7, 29])
        self.assertEqual(result, game.GameResult(called=2, winners=[]))


# Step 10: win with other patterns.


class Patterns(unittest.TestCase):
    def assert_wins_on_the_last_call(self, pattern: game.Pattern, calls: list[int]) -> None:
        self.assertFalse(game.has_pattern(card_after(*calls[:-1]), pattern))
        self.assertTrue(game.has_pattern(card_after(*calls), pattern))

    def test_four_corners_win_on_the_fourth(self) -> None:
        self.assert_wins_on_the_last_call("four-corners", [3, 68, 11, 64])

    def test_an_x_needs_both_diagonals(self) -> None:
        self.assert_wins_on_the_last_call("x", [3, 16, 55, 64, 68, 60, 30, 11])

    def test_a_postage_stamp_may_be_in_any_corner(self) -> None:
        for stamp in [3, 22, 15, 16], [50, 68, 60, 75], [1, 30, 11, 19], [55, 72, 52, 64]:
            self.assert_wins_on_the_last_call("postage-stamp", stamp)

    def test_two_lines_may_cross(self) -> None:
        self.assert_wins_on_the_last_call("two-lines", [7, 29, 46, 61, 41, 31, 45, 38])

    def test_a_blackout_needs_every_number(self) -> None:
        numbers = [number for row in ROWS for number in row if number]
        self.assert_wins_on_the_last_call("blackout", numbers)


# Step 11: deal a UK ticket.


class Tickets(unittest.TestCase):
    def test_every_row_has_five_numbers(self) -> None:
        for seed in range(100):
            for row in game.deal_ticket(seed):
                self.assertEqual(len([number for number in row if number]), 5)

    def test_every_column_has_rising_numbers_of_its_own_ten(self) -> None:
        for seed in range(100):
            for column, cells in enumerate(zip(*game.deal_ticket(seed))):
                numbers = [number for number in cells if number]
                self.assertEqual(numbers, sorted(numbers))
                # 90 goes with the eighties.
                self.assertEqual({min(number, 89) // 10 for number in numbers}, {column})


# Step 12: deal a strip of six.


class Strips(unittest.TestCase):
    def test_a_strip_holds_every_number_once(self) -> None:
        rows = [row for ticket in game.deal_strip(seed=1) for row in ticket]
        numbers = [number for row in rows for number in row if number]
        self.assertEqual(sorted(numbers), list(range(1, 91)))
