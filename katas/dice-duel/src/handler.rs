//! The application layer: load a battle, apply a command, and save.

use thiserror::Error;

use crate::{Battle, BattleId, BattleRepository, Refusal};

/// Why a command was not carried out. The stored battle is as it was.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum HandleError<E> {
    /// No battle is stored under this id.
    #[error("there is no battle {:?}", .0.as_str())]
    UnknownBattle(BattleId),
    /// The rules refuse the command.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The repository failed.
    #[error(transparent)]
    Repository(E),
}

/// Loads a battle, applies a command to it, and saves it. Returns the saved battle, and what the
/// command gave.
///
/// # Errors
///
/// If there is no such battle, the command is refused or the repository fails.
pub fn handle<R: BattleRepository + ?Sized, T>(
    repository: &mut R,
    id: &BattleId,
    command: impl FnOnce(&mut Battle) -> Result<T, Refusal>,
) -> Result<(Battle, T), HandleError<R::Error>> {
    let stored = repository.load(id).map_err(HandleError::Repository)?;
    let mut battle = stored.ok_or_else(|| HandleError::UnknownBattle(id.clone()))?;
    let result = command(&mut battle)?;
    repository.save(&battle).map_err(HandleError::Repository)?;
    Ok((battle, result))
}
