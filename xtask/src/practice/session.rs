//! The rules of a practice session: what is revealed when, and what each command does.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use kata_harness::{Kata, Step};

use super::Rotation;
use super::event::Report;
use super::habits::Habits;
use super::tcr::Tcr;
use super::test_design::TestDesign;
use super::worker::Scope;
use crate::attempt::Attempt;
use crate::check::OwnTests;
use crate::grade::Grade;
use crate::history::{Position, Prediction, Run, is_note};
use crate::language::Language;
use crate::report::ScenarioResult;
use crate::room::LinkStatus;
use crate::selection::steps_in_play;
use crate::test_state::TestState;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Hint,
    Scenarios,
    Rerun,
    List,
    /// To the step with this number, counted from 1.
    Jump(usize),
    Next,
    Pause,
    Turn,
    Predict(Prediction),
    /// Keeps, or brings back, the files that `--tcr` reverts.
    Undo,
    Share,
    /// Agrees to share the code that has just been listed.
    Confirm,
    Quit,
}

/// What an event has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Nothing,
    /// Another step is the current one, which needs a run.
    Step,
    Rerun,
    /// The run that waited for a prediction can start.
    Predicted,
    /// Part of the verdict is known, and the run goes on.
    EarlyVerdict,
    Verdict,
    /// The grade of the tests is complete.
    Graded,
    Hint,
    Scenarios,
    List,
    Note,
    Timer,
    Turn,
    Room,
}

/// When failing scenarios are shown. The learner's own tests lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reveal {
    /// The step is new, and the tests are green only because they know nothing of it.
    AfterASave,
    WhenGreen,
    Always,
}

/// How a session is played.
pub struct Rules {
    /// Leave out the bonus steps.
    pub core: bool,
    pub predict: bool,
    pub tcr: bool,
    pub rotation: Option<Rotation>,
}

pub struct Session {
    pub kata: Arc<Kata>,
    pub label: String,
    pub language: Language,
    /// How many of the kata's steps are in play.
    pub step_count: usize,
    pub current: usize,
    pub skipped: BTreeSet<usize>,
    pub hints_shown: usize,
    pub reveal: Reveal,
    pub rotation: Option<Rotation>,
    pub tcr: Option<Tcr>,
    pub test_design: Option<TestDesign>,
    pub habits: Habits,
    /// The latest news of the room, if the session is in one.
    pub room: Option<LinkStatus>,
    /// A reply to the last command.
    pub note: Option<String>,
    pub run: Progress,
    /// Whether the place is still to be found from the steps that pass.
    finding_place: bool,
    has_keys: bool,
    asks_for_predictions: bool,
}

/// What is known of the files as they are now.
#[derive(Default)]
pub struct Progress {
    pub saved: Option<String>,
    pub awaits_prediction: bool,
    pub predicted: Option<Prediction>,
    pub record: Option<Run>,
    pub grade: Option<Grade>,
    pub tests: Option<OwnTests>,
    pub current_step: Option<Vec<ScenarioResult>>,
    pub steps: Option<Vec<Vec<ScenarioResult>>>,
    pub problem: Option<String>,
}

impl Progress {
    pub fn is_running(&self) -> bool {
        self.steps.is_none() && self.problem.is_none()
    }

    pub fn is_green(&self) -> bool {
        self.tests.as_ref().is_some_and(|tests| tests.verdict == TestState::Green)
    }

    /// A step's verdicts, if it was reached.
    pub fn step(&self, index: usize) -> Option<&[ScenarioResult]> {
        self.steps.as_ref()?.get(index).map(Vec::as_slice)
    }

    pub fn passes(&self, index: usize) -> bool {
        self.step(index).is_some_and(|verdicts| verdicts.iter().all(ScenarioResult::passed))
    }
}

impl Session {
    pub fn new(
        attempt: &Attempt,
        position: Option<&Position>,
        earlier_runs: &[Run],
        rules: Rules,
    ) -> Result<Self> {
        let steps = attempt.kata.steps();
        let step_count = steps_in_play(&attempt.kata, rules.core).count();
        let index_of =
            |name: &String| steps[..step_count].iter().position(|step| step.name() == name);
        let test_design = attempt.settings()?.from_solution.then(TestDesign::default);
        let current = match test_design {
            Some(_) => step_count.checked_sub(1),
            None => position.and_then(|position| index_of(&position.step)),
        };
        let mut habits = Habits::default();
        for run in earlier_runs {
            habits.observe(run);
        }
        Ok(Self {
            kata: attempt.kata.clone(),
            label: attempt.label.clone(),
            language: attempt.language()?,
            step_count,
            current: current.unwrap_or(0),
            skipped: position
                .iter()
                .flat_map(|position| &position.skipped)
                .filter_map(index_of)
                .collect(),
            hints_shown: 0,
            reveal: Reveal::WhenGreen,
            rotation: rules.rotation,
            tcr: rules.tcr.then(Tcr::default),
            test_design,
            habits,
            room: None,
            note: None,
            run: Progress::default(),
            finding_place: current.is_none(),
            has_keys: true,
            asks_for_predictions: rules.predict,
        })
    }

    /// The current step. An attempt that runs only the learner's own tests has none.
    pub fn step(&self) -> Option<&Step> {
        self.kata.steps().get(self.current)
    }

    pub fn is_core_only(&self) -> bool {
        self.step_count < self.kata.steps().len()
    }

    /// Whether the learner goes from step to step.
    pub fn follows_steps(&self) -> bool {
        self.step_count > 0 && self.test_design.is_none()
    }

    pub fn position(&self) -> Option<Position> {
        let name = |&index: &usize| self.kata.steps()[index].name().to_owned();
        Some(Position::new(self.step()?.name().to_owned(), self.skipped.iter().map(name).collect()))
    }

    pub fn scope(&self) -> Scope {
        if self.step().is_none() {
            Scope::TestsOnly
        } else if self.finding_place {
            Scope::WhilePassing { last: self.step_count - 1 }
        } else {
            Scope::UpTo { last: self.current, skipped: self.skipped.clone() }
        }
    }

    /// The step's own hints, and then the worked example, if the kata has one.
    pub fn hint_count(&self) -> usize {
        self.step().map_or(0, |step| step.hints().len())
            + usize::from(!self.kata.starters().is_empty())
    }

    /// The first step that must pass and does not.
    pub fn first_failing_step(&self) -> Option<usize> {
        (0..=self.current)
            .take(self.step_count)
            .find(|index| !self.skipped.contains(index) && !self.run.passes(*index))
    }

    pub fn both_pass(&self) -> bool {
        self.run.is_green() && self.first_failing_step().is_none()
    }

    /// The step after this one, or else the first that was skipped.
    pub fn next_step(&self) -> Option<usize> {
        Some(self.current + 1)
            .filter(|&next| next < self.step_count)
            .or(self.skipped.first().copied())
    }

    /// Forgets every verdict, because they were for other files or another step.
    pub fn begin_run(&mut self, saved_files: &[&str]) {
        let saved = saved_files.first().copied();
        let has_new_code = saved_files.iter().any(|path| !is_note(path));
        self.run = Progress {
            saved: saved.map(str::to_owned),
            awaits_prediction: has_new_code && self.asks_for_predictions && self.has_keys,
            ..Progress::default()
        };
        if let (Some(tcr), Some(_)) = (&mut self.tcr, saved) {
            tcr.saved();
        }
        self.note = None;
        if saved.is_some() && self.reveal == Reveal::AfterASave {
            self.reveal = Reveal::WhenGreen;
        }
    }

    pub fn receive(&mut self, report: Report, now: Instant) -> Change {
        match report {
            Report::Tests(tests) => {
                self.run.tests = Some(tests);
                return Change::EarlyVerdict;
            }
            Report::CurrentStep(verdicts) => {
                self.run.current_step = Some(verdicts);
                return Change::EarlyVerdict;
            }
            Report::Recorded(run) => {
                self.tcr.iter_mut().for_each(|tcr| tcr.judged(&run, now));
                self.run.record = Some(run);
                return Change::Nothing;
            }
            Report::Graded(grade) => {
                let is_complete = grade.waiting == 0;
                if let Some(design) = self.test_design.as_mut().filter(|_| is_complete) {
                    design.survivors = grade.survivors.iter().cloned().collect();
                }
                self.run.grade = Some(grade);
                return if is_complete { Change::Graded } else { Change::Nothing };
            }
            Report::Problem(problem) => self.run.problem = Some(problem),
            Report::Steps(steps) => {
                if std::mem::take(&mut self.finding_place) && steps.len() > 1 {
                    self.current = steps.len() - 1;
                    self.hints_shown = 0;
                }
                self.run.steps = Some(steps);
                self.skipped.retain(|&index| index < self.current && !self.run.passes(index));
            }
        }
        Change::Verdict
    }

    pub fn receive_from_room(&mut self, status: LinkStatus) -> Change {
        let is_news = self.room.as_ref() != Some(&status);
        self.room = Some(status);
        if is_news { Change::Room } else { Change::Nothing }
    }

    /// Goes to the step of a run whose files have been put back.
    pub fn return_to(&mut self, run: &Run) -> Change {
        if let Some(tcr) = &mut self.tcr {
            tcr.keep();
        }
        let mut steps = self.kata.steps()[..self.step_count].iter();
        match steps.position(|step| step.name() == run.step) {
            Some(index) if index != self.current && self.follows_steps() => {
                self.go_to(index);
                self.reveal = Reveal::WhenGreen;
                Change::Step
            }
            _ => Change::Rerun,
        }
    }

    pub fn handle(&mut self, command: Command, now: Instant) -> Change {
        self.note = None;
        let has_hints = self.hint_count() > 0;
        match (command, &mut self.rotation) {
            (Command::Predict(prediction), _) => {
                self.run.awaits_prediction = false;
                self.run.predicted = Some(prediction);
                Change::Predicted
            }
            (Command::Next, _) if self.run.awaits_prediction => Change::Note,
            (Command::Hint | Command::List | Command::Jump(_) | Command::Next, _)
                if self.test_design.is_some() =>
            {
                self.reply("Every step is built already. `brief` shows their rules.".to_owned())
            }
            (
                Command::Hint
                | Command::Scenarios
                | Command::List
                | Command::Jump(_)
                | Command::Next,
                _,
            ) if self.step_count == 0 => {
                self.reply("This attempt has no steps. Only your own tests are run.".to_owned())
            }
            (Command::Hint, _) if !has_hints => {
                self.reply("This step has no hints. To see its examples, press s.".to_owned())
            }
            (Command::Hint, _) => {
                self.hints_shown = self.hint_count().min(self.hints_shown + 1);
                Change::Hint
            }
            (Command::Scenarios, _) => {
                self.reveal =
                    if self.reveal == Reveal::Always { Reveal::WhenGreen } else { Reveal::Always };
                Change::Scenarios
            }
            // The key for red may have been pressed twice.
            (Command::Rerun, _) if self.run.predicted.is_some() && self.run.is_running() => {
                Change::Nothing
            }
            (Command::Rerun, _) => Change::Rerun,
            (Command::List, _) => Change::List,
            (Command::Jump(number), _) if (1..=self.step_count).contains(&number) => {
                self.go_to(number - 1)
            }
            (Command::Jump(_), _) => self.reply(format!("The steps are 1 to {}.", self.step_count)),
            (Command::Next, _) => match self.next_step() {
                _ if !self.both_pass() => self.reply(
                    "Your tests and the steps must both pass first. To skip ahead, jump."
                        .to_owned(),
                ),
                Some(next) => self.go_to(next),
                None => self.reply("That was the last step.".to_owned()),
            },
            (Command::Pause, Some(rotation)) => {
                rotation.pause_or_resume(now);
                Change::Timer
            }
            (Command::Turn, Some(rotation)) => {
                rotation.next_turn(now);
                Change::Turn
            }
            (Command::Pause | Command::Turn, None) => {
                self.reply("There is no timer. Start one with --mob NAME,NAME.".to_owned())
            }
            // The loop does these, because they need more than the session.
            (Command::Undo | Command::Share | Command::Confirm | Command::Quit, _) => {
                Change::Nothing
            }
        }
    }

    pub fn tick(&mut self, now: Instant) -> Change {
        if self.rotation.as_mut().is_some_and(|rotation| rotation.tick(now)) {
            Change::Turn
        } else {
            Change::Nothing
        }
    }

    pub fn close_input(&mut self) -> Change {
        self.has_keys = false;
        if self.run.awaits_prediction {
            return Change::Rerun;
        }
        if self.move_on_without_keys() { Change::Step } else { Change::Nothing }
    }

    /// Goes to the next step if this one is done and no key can come to say so.
    pub fn move_on_without_keys(&mut self) -> bool {
        let next = self.next_step().filter(|_| !self.has_keys && self.both_pass());
        next.map(|next| self.go_to(next)).is_some()
    }

    fn go_to(&mut self, index: usize) -> Change {
        self.skipped.extend((self.current..index).filter(|&step| !self.run.passes(step)));
        self.skipped.retain(|&step| step < index);
        self.current = index;
        self.hints_shown = 0;
        self.finding_place = false;
        self.reveal = Reveal::AfterASave;
        Change::Step
    }

    pub fn reply(&mut self, note: String) -> Change {
        self.note = Some(note);
        Change::Note
    }
}

impl Command {
    /// The command for a key. A jump needs a number too, so `j` lists the steps.
    pub fn for_key(key: char, session: &Session) -> Option<Self> {
        Some(match key.to_ascii_lowercase() {
            'r' if session.run.awaits_prediction => Self::Predict(Prediction::Red),
            'g' if session.run.awaits_prediction => Self::Predict(Prediction::Green),
            'u' => Self::Undo,
            'c' => Self::Share,
            'y' => Self::Confirm,
            'h' => Self::Hint,
            's' => Self::Scenarios,
            'r' => Self::Rerun,
            'l' | 'j' => Self::List,
            'n' => Self::Next,
            'p' => Self::Pause,
            't' => Self::Turn,
            'q' => Self::Quit,
            _ => return None,
        })
    }
}
