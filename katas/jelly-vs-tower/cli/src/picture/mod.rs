//! Levels and games as pictures.

mod castle;
pub mod frame;
mod pieces;
mod replay;
mod scene;
mod units;

pub use self::pieces::pieces;
pub use self::replay::replay;
pub use self::scene::svg;
