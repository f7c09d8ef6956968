//! A night, run through the real program as its host runs it.

mod adding;
mod backdating;
mod calling;
mod claims;
mod damage;
mod durability;
mod evening;
mod formats;
mod making;
mod printing;
mod prizes;
mod sales;
mod support;
mod tambola;
mod verifying;
mod words;
