//! The arguments that name two heroes.

use anyhow::Result;
use dice_duel::Hero;

use crate::catalogue::Catalogue;

#[derive(Debug, clap::Args)]
pub struct Pairing {
    /// The hero who starts: an id or a file
    first: String,
    /// The other
    second: String,
}

impl Pairing {
    pub fn heroes(&self, catalogue: &mut Catalogue) -> Result<[Hero; 2]> {
        Ok([catalogue.hero(&self.first)?, catalogue.hero(&self.second)?])
    }
}
