//! Carries bytes in the query of a link.
//!
//! A browser encodes a query in the page's own charset. That undoes the decoding of the page, so
//! fetching the link as a `data:` URL gives back the very bytes of the file.

/// Whether HTML or the URL parser would drop or act on this byte, wherever it stood.
pub(super) fn is_lost(byte: u8) -> bool {
    matches!(byte, 0 | b'\t' | b'\n' | b'\r' | b'"' | b'#')
}

/// Whether the first of these bytes, which run to the end of the link, would not come back.
fn is_unsafe(rest: &[u8]) -> bool {
    match *rest {
        [b'%', a, b, ..] => a.is_ascii_hexdigit() && b.is_ascii_hexdigit(),
        // No character reference has a name of under two letters.
        [b'&', a, b, ..] => a.is_ascii_alphabetic() && b.is_ascii_alphanumeric(),
        [last] if last <= b' ' => true,
        _ => is_lost(rest[0]),
    }
}

pub(super) fn escape(bytes: &[u8]) -> Vec<u8> {
    let mut query = Vec::with_capacity(bytes.len());
    for (at, &byte) in bytes.iter().enumerate() {
        if is_unsafe(&bytes[at..]) {
            query.extend(format!("%{byte:02x}").bytes());
        } else {
            query.push(byte);
        }
    }
    query
}

/// What a browser fetches from `query`, or none if it would mangle it.
pub(super) fn unescape(mut query: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(query.len());
    while let [first, rest @ ..] = query {
        query = if !is_unsafe(query) {
            bytes.push(*first);
            rest
        } else if *first == b'%' {
            bytes.push(u8::from_str_radix(str::from_utf8(&rest[..2]).ok()?, 16).ok()?);
            &rest[2..]
        } else {
            return None;
        };
    }
    Some(bytes)
}
