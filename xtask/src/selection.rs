//! Which steps and scenarios to run.

use std::sync::Arc;

use anyhow::{Result, bail};
use clap::Args;
use kata_console::suggest;
use kata_harness::{Kata, Scenario, Step};

/// The flags that choose steps.
#[derive(Args, Debug, Default)]
pub struct StepChoice {
    /// Leave out the bonus steps
    #[arg(long)]
    pub core: bool,
    /// Only these steps: names, numbers or a range such as 1-3
    #[arg(long = "step", value_name = "STEP", value_delimiter = ',')]
    pub steps: Vec<String>,
}

/// A step, and those of its scenarios that were chosen.
#[derive(Debug)]
pub struct ChosenStep<'a> {
    pub kata: &'a Kata,
    /// The step's place in its kata, from 1.
    pub number: usize,
    /// How many of the kata's steps are in play.
    of: usize,
    pub step: &'a Step,
    pub scenarios: Vec<&'a Scenario>,
}

impl ChosenStep<'_> {
    fn is_called(&self, name: &str) -> bool {
        let (first, last) = name.split_once('-').unwrap_or((name, name));
        self.step.name().eq_ignore_ascii_case(name)
            || matches!((first.parse(), last.parse()), (Ok(first), Ok(last)) if (first..=last).contains(&self.number))
    }

    /// As in `Step 3 of 12: Win with a row`.
    pub fn title(&self) -> String {
        let kind = if self.step.is_bonus() { "Bonus step" } else { "Step" };
        format!("{kind} {} of {}: {}", self.number, self.of, self.step.title())
    }

    /// The same, with the name that `--step` takes.
    pub fn heading(&self) -> String {
        format!("{} ({})", self.title(), self.step.name())
    }
}

/// Every step of a kata, whole.
pub fn all_steps(kata: &Kata) -> impl Iterator<Item = ChosenStep<'_>> {
    steps_in_play(kata, false)
}

/// The same, without the bonus steps if only the `core` is played.
pub fn steps_in_play(kata: &Kata, core: bool) -> impl Iterator<Item = ChosenStep<'_>> {
    let of = kata.steps().iter().filter(|step| !(core && step.is_bonus())).count();
    (1..=of).zip(kata.steps()).map(move |(number, step)| ChosenStep {
        kata,
        number,
        of,
        step,
        scenarios: step.scenarios().iter().collect(),
    })
}

impl StepChoice {
    /// The chosen steps, with the scenarios whose names hold `filter`.
    pub fn choose<'a>(
        &self,
        katas: &'a [Arc<Kata>],
        filter: Option<&str>,
    ) -> Result<Vec<ChosenStep<'a>>> {
        let steps: Vec<ChosenStep<'a>> = katas.iter().flat_map(|kata| all_steps(kata)).collect();
        for name in &self.steps {
            match steps.iter().find(|chosen| chosen.is_called(name)) {
                None => {
                    return Err(suggest::unknown(
                        "step",
                        name,
                        steps.iter().map(|chosen| chosen.step.name()),
                    ));
                }
                Some(chosen) if self.core && chosen.step.is_bonus() => {
                    bail!("{name:?} is a bonus step, which --core leaves out")
                }
                Some(_) => {}
            }
        }
        let mut steps: Vec<ChosenStep<'a>> =
            katas.iter().flat_map(|kata| steps_in_play(kata, self.core)).collect();
        steps.retain(|chosen| {
            self.steps.is_empty() || self.steps.iter().any(|name| chosen.is_called(name))
        });

        if let Some(filter) = filter {
            let lower = filter.to_lowercase();
            for chosen in &mut steps {
                chosen.scenarios.retain(|scenario| scenario.name().to_lowercase().contains(&lower));
            }
            steps.retain(|chosen| !chosen.scenarios.is_empty());
            if steps.is_empty() {
                bail!("no scenario of the chosen steps has {filter:?} in its name");
            }
        }
        Ok(steps)
    }
}

#[cfg(test)]
mod tests {
    use kata_harness::Check;

    use super::*;

    fn choose(core: bool, steps: &[&str]) -> Result<Vec<String>> {
        let step = |name| {
            Step::new(name, "Title", "").scenario(name, [Check::new("", "", &0, |_| Ok(()))])
        };
        let katas = [Kata::new("toy", "", "").step(step("plain")).step(step("extra").bonus())];
        let katas = katas.map(Arc::new);
        let choice = StepChoice { core, steps: steps.iter().map(ToString::to_string).collect() };
        Ok(choice.choose(&katas, None)?.iter().map(ChosenStep::heading).collect())
    }

    #[test]
    fn core_leaves_out_the_bonus_steps() {
        assert_eq!(
            choose(false, &[]).unwrap(),
            ["Step 1 of 2: Title (plain)", "Bonus step 2 of 2: Title (extra)"]
        );
        assert_eq!(choose(true, &[]).unwrap(), ["Step 1 of 1: Title (plain)"]);
    }

    #[test]
    fn asking_for_a_bonus_step_of_the_core_is_an_error() {
        assert_eq!(
            choose(true, &["2"]).unwrap_err().to_string(),
            r#""2" is a bonus step, which --core leaves out"#
        );
    }
}
