//! Lists the selections and arrangements that `planner.rs` chooses from, within a limit of work.
//! A seed's tickets depend on the order of each list, so it must never change.

use crate::cell::Mask;

/// How many steps all the listing for one variant may use. `uk90` needs about 80,000.
const MAX_STEPS: usize = 2_000_000;

/// Each method gives `None` once the work is past the limit.
pub(super) struct Search {
    rows: usize,
    numbers_per_row: usize,
    steps_left: usize,
}

impl Search {
    pub(super) fn new(rows: usize, numbers_per_row: usize) -> Self {
        Self { rows, numbers_per_row, steps_left: MAX_STEPS }
    }

    /// Every selection for one ticket: how many numbers it takes from each column. `left` has the
    /// count of unused numbers in each column. A selection must leave just enough numbers for the
    /// `later` tickets of the strip. Where neighbouring columns have equal counts left, only the
    /// rising order is listed.
    pub(super) fn selections(
        &mut self,
        left: &[usize],
        later: Option<usize>,
    ) -> Option<Vec<Vec<usize>>> {
        let bounds = |&left: &usize| match later {
            Some(later) => {
                (left.saturating_sub(later * self.rows).max(1), self.rows.min(left - later))
            }
            None => (1, self.rows),
        };
        let bounds: Vec<(usize, usize)> = left.iter().map(bounds).collect();
        let mut found = Vec::new();
        self.extend_selection(&mut Vec::new(), left, &bounds, &mut found)?;
        Some(found)
    }

    /// Adds to `found` every selection that starts with the counts in `selection`.
    fn extend_selection(
        &mut self,
        selection: &mut Vec<usize>,
        left: &[usize],
        bounds: &[(usize, usize)],
        found: &mut Vec<Vec<usize>>,
    ) -> Option<()> {
        self.spend(1)?;
        let column = selection.len();
        let taken: usize = selection.iter().sum();
        let (least, most) = bounds[column..]
            .iter()
            .fold((taken, taken), |sum, next| (sum.0 + next.0, sum.1 + next.1));
        if !(least..=most).contains(&(self.rows * self.numbers_per_row)) {
            return Some(());
        }
        let Some(&(least, most)) = bounds.get(column) else {
            found.push(selection.clone());
            return Some(());
        };
        let is_tied = column > 0 && left[column] == left[column - 1];
        let least = if is_tied { selection[column - 1] } else { least };
        for count in least..=most {
            selection.push(count);
            self.extend_selection(selection, left, bounds, found)?;
            selection.pop();
        }
        Some(())
    }

    /// Every arrangement with so many numbers in each column. Its bits run down each column in
    /// turn.
    pub(super) fn arrangements(&mut self, counts: &[usize]) -> Option<Vec<u64>> {
        let rows = self.rows;
        let wanted = self.numbers_per_row;
        let top_row = (0..counts.len()).map(|column| column * rows).collect::<Mask>().bits();
        let mut arrangements = vec![0];
        for (column, &count) in counts.iter().enumerate() {
            let fillings = Mask::subsets(rows).filter(|filled| filled.len() == count);
            let fillings: Vec<u64> =
                fillings.map(|filled| filled.bits() << (column * rows)).collect();
            self.spend(arrangements.len() * fillings.len())?;

            let columns_left = counts.len() - column - 1;
            let can_finish = |arrangement: &u64| {
                let mut numbers =
                    (0..rows).map(|row| (arrangement & top_row << row).count_ones() as usize);
                numbers.all(|numbers| (numbers..=numbers + columns_left).contains(&wanted))
            };
            let longer = arrangements
                .iter()
                .flat_map(|arrangement| fillings.iter().map(move |more| arrangement | more));
            arrangements = longer.filter(can_finish).collect();
        }
        Some(arrangements)
    }

    /// Counts steps against the limit.
    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(steps)?;
        Some(())
    }
}
