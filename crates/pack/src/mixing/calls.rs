//! The call transform: a call names its target's address, so that calls to one function look alike.

/// Defines the macro `restore_calls`, which undoes the transform.
pub(crate) const SOURCE: &str = include_str!("calls.asm");

/// Transforms each call whose opcode is among the first `length` bytes of `code`, which lies at
/// `address`. With `is_near`, only what could be a call within 32 KiB is touched, which spares other
/// instructions that hold the same byte.
pub(crate) fn transform(code: &mut [u8], length: usize, address: u32, is_near: bool) {
    let mut at = 0;
    while at < length {
        at += 1;
        if code[at - 1] == 0xe8 {
            let field = code[at..].first_chunk_mut().expect("four bytes follow the last opcode");
            at += 4;
            let distance = i32::from_le_bytes(*field);
            let target = distance.wrapping_add_unsigned(address + at as u32);
            if !is_near {
                *field = target.to_le_bytes();
            } else if i16::try_from(distance).is_ok() {
                *field = i32::from(target as i16).to_le_bytes();
            }
        }
    }
}
