//! Lists the forms that a ticket can take, within a limit of work. A seed's tickets depend on the
//! order of each list, so it must never change.

use crate::cell::Mask;

/// How many steps all the listing for one variant may take. `uk90` takes about 80,000.
const STEPS: usize = 2_000_000;

/// Each method gives `None` once the work is past the limit.
pub(super) struct Search {
    rows: usize,
    numbers_per_row: usize,
    steps_left: usize,
}

impl Search {
    pub(super) fn new(rows: usize, numbers_per_row: usize) -> Self {
        Self { rows, numbers_per_row, steps_left: STEPS }
    }

    /// Each way in which a ticket can take its numbers from columns that have so many `left`, and
    /// leave just enough for the `later` tickets of its strip. Among neighbours with equally many
    /// left, only the rising order is listed.
    pub(super) fn takes(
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
        self.extend_take(&mut Vec::new(), left, &bounds, &mut found)?;
        Some(found)
    }

    fn extend_take(
        &mut self,
        take: &mut Vec<usize>,
        left: &[usize],
        bounds: &[(usize, usize)],
        found: &mut Vec<Vec<usize>>,
    ) -> Option<()> {
        self.spend(1)?;
        let column = take.len();
        let taken: usize = take.iter().sum();
        let (least, most) = bounds[column..]
            .iter()
            .fold((taken, taken), |sum, next| (sum.0 + next.0, sum.1 + next.1));
        if !(least..=most).contains(&(self.rows * self.numbers_per_row)) {
            return Some(());
        }
        let Some(&(least, most)) = bounds.get(column) else {
            found.push(take.clone());
            return Some(());
        };
        let is_tied = column > 0 && left[column] == left[column - 1];
        for count in if is_tied { take[column - 1] } else { least }..=most {
            take.push(count);
            self.extend_take(take, left, bounds, found)?;
            take.pop();
        }
        Some(())
    }

    /// Every layout with so many numbers in each column. Its bits run down each column in turn.
    pub(super) fn layouts(&mut self, counts: &[usize]) -> Option<Vec<u64>> {
        let (rows, wanted) = (self.rows, self.numbers_per_row);
        let top_row = (0..counts.len()).map(|column| column * rows).collect::<Mask>().bits();
        let mut layouts = vec![0];
        for (column, &count) in counts.iter().enumerate() {
            let fillings = Mask::subsets(rows).filter(|filled| filled.len() == count);
            let fillings: Vec<u64> =
                fillings.map(|filled| filled.bits() << (column * rows)).collect();
            self.spend(layouts.len() * fillings.len())?;

            let to_come = counts.len() - column - 1;
            let can_finish = |layout: &u64| {
                let mut numbers =
                    (0..rows).map(|row| (layout & top_row << row).count_ones() as usize);
                numbers.all(|numbers| (numbers..=numbers + to_come).contains(&wanted))
            };
            let longer =
                layouts.iter().flat_map(|layout| fillings.iter().map(move |more| layout | more));
            layouts = longer.filter(can_finish).collect();
        }
        Some(layouts)
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(steps)?;
        Some(())
    }
}
