//! The limits that keep any input from exhausting time, memory or the stack.

/// The most bytes in one source.
pub const MAX_SOURCE_BYTES: usize = 16 << 20;

/// The most tokens in one source, and the most that expanding macros may handle in all.
pub const MAX_TOKENS: usize = 1 << 20;

/// The most bytes in a name or a number.
pub const MAX_TOKEN_BYTES: usize = 1024;

/// How deeply macros may expand inside one another, and the brackets of an `#if` may nest.
pub const MAX_MACRO_DEPTH: usize = 256;

/// How deep a function's tree may be, statements and expressions together. Each term of a sum and
/// each `else if` is a level.
pub const MAX_DEPTH: usize = 1200;

/// How deeply arrays and structures may nest.
pub const MAX_TYPE_DEPTH: usize = 32;

/// The most scalars in one type.
pub const MAX_SCALARS: usize = 65_536;

/// The most scalars in one member of a `buffer` block, in a stage of OpenGL's pipeline.
pub const MAX_BUFFER_SCALARS: usize = 1 << 30;

/// The most combinations of a host's macros that are checked for one shader.
pub const MAX_VARIANTS: usize = 256;

/// The most tokens in all of those combinations together.
pub const MAX_VARIANT_TOKENS: usize = 2 << 20;

/// The most fields of a structure, parameters of a function or macro, and overloads of a name.
pub const MAX_MEMBERS: usize = 512;

/// The most functions in a chain of calls, counting the entry.
pub const MAX_CALL_DEPTH: usize = 128;

/// A stack that is enough to recurse through the deepest tree, even in an unoptimised build.
/// [`check`](crate::check) makes its own if it can start a thread. Only the pages touched cost anything.
pub const STACK_BYTES: usize = 64 << 20;
