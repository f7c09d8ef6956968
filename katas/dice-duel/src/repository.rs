//! Where battles are kept between commands.

use std::collections::HashMap;
use std::convert::Infallible;

use crate::{Battle, BattleId};

/// A store of battles, such as files or a database. The rules do not know which.
pub trait BattleRepository {
    /// Why the store can fail.
    type Error;

    /// A copy of the battle with this id, if there is one. Changing it changes nothing in the store.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    fn load(&self, id: &BattleId) -> Result<Option<Battle>, Self::Error>;

    /// Stores a battle under its id, in place of any earlier one.
    ///
    /// # Errors
    ///
    /// If the store cannot be written. It then keeps what it had.
    fn save(&mut self, battle: &Battle) -> Result<(), Self::Error>;
}

/// Battles in memory, for tests and for play that is not kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryRepository(HashMap<BattleId, Battle>);

impl BattleRepository for MemoryRepository {
    type Error = Infallible;

    fn load(&self, id: &BattleId) -> Result<Option<Battle>, Infallible> {
        Ok(self.0.get(id).cloned())
    }

    fn save(&mut self, battle: &Battle) -> Result<(), Infallible> {
        self.0.insert(battle.id().clone(), battle.clone());
        Ok(())
    }
}
