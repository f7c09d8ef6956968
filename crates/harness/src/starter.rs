//! What a learner is given to start from, in one language.

/// A kata's unconnected driver and its worked examples, in one language.
#[derive(Clone, Copy, Debug)]
pub struct Starter {
    language: &'static str,
    driver: &'static str,
    worked: &'static str,
}

impl Starter {
    /// `driver` is the file in which every operation answers "not yet".
    ///
    /// `worked` is Markdown with a `## STEP` section for each step. A section has a code block
    /// marked `LANGUAGE test`, and one marked `LANGUAGE driver` if the step changes the driver.
    pub fn new(language: &'static str, driver: &'static str, worked: &'static str) -> Self {
        Self { language, driver, worked }
    }

    /// The language's name, in lower case.
    pub fn language(&self) -> &'static str {
        self.language
    }

    /// The text of the driver file.
    pub fn driver(&self) -> &'static str {
        self.driver
    }

    /// A test that leads into this step.
    pub fn worked_test(&self, step: &str) -> Option<&'static str> {
        self.block(step, "test")
    }

    /// The driver's function for this step, if the step changes one.
    pub fn worked_driver(&self, step: &str) -> Option<&'static str> {
        self.block(step, "driver")
    }

    fn block(&self, step: &str, kind: &str) -> Option<&'static str> {
        let (_, rest) = self.worked.split_once(&format!("## {step}\n"))?;
        let section = rest.split("\n## ").next()?;
        let (_, code) = section.split_once(&format!("```{} {kind}\n", self.language))?;
        code.split("```").next()
    }
}

/// The starters in a suite's `starter` folder, one for each language.
#[macro_export]
macro_rules! starters {
    () => {
        [
            $crate::starters!("rust", "rs"),
            $crate::starters!("python", "py"),
            $crate::starters!("typescript", "ts"),
        ]
    };
    ($language:literal, $ending:literal) => {
        $crate::Starter::new(
            $language,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/starter/driver.", $ending)),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/starter/worked-", $language, ".md")),
        )
    };
}
