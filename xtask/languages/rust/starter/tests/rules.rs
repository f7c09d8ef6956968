//! Your tests. Write one, see it fail, and then make it pass in `src/lib.rs`.

#[allow(unused_imports)]
use kata_name::*;
