//! The most that a tune may have. They keep its shader quick, and within what a GPU compiles.

/// Bytes in a TOML tune.
pub(crate) const MAX_BYTES: usize = 1 << 18;

/// Seconds in the order.
pub(crate) const MAX_SECONDS: f64 = 3600.0;

/// Steps in the order.
pub(crate) const MAX_STEPS: usize = 1 << 16;

/// Notes in a chord.
pub(crate) const MAX_CHORD: usize = 8;

/// Tracks. An instrument takes one for each note of its largest chord.
pub(crate) const MAX_TRACKS: usize = 32;

/// Steps that one sample looks back over, for held notes, releases, echoes, unison and reverb.
pub(crate) const MAX_REACH: usize = 2048;

/// Numbers in the shader's tables.
pub(crate) const MAX_TABLE: usize = 1 << 14;

/// Keys in one setting's automation.
pub(crate) const MAX_KEYS: usize = 64;

/// Edges that ring in all filters at one sample. Mesa's software driver ends all loops after 65,535 turns.
pub(crate) const MAX_RINGING: usize = 1 << 15;

/// Bytes in a MIDI file.
pub(crate) const MAX_MIDI_BYTES: usize = 1 << 22;

/// Notes that keep to no grid. Each takes two numbers.
pub(crate) const MAX_NOTES: usize = MAX_TABLE / 2;

/// Seconds that such a note is held for. Its length shares a number with its pitch.
pub(crate) const MAX_NOTE_SECONDS: f64 = 180.0;
