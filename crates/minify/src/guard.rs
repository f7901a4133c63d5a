//! Guards: conditions on the host's macros, as the text of an `#if`. An empty one always holds.

/// Whether it is one macro, or `defined` of one.
fn is_single(guard: &str) -> bool {
    guard.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b' '))
}

/// What is between brackets that enclose the whole.
fn unbracketed(guard: &str) -> Option<&str> {
    let inner = guard.strip_prefix('(')?.strip_suffix(')')?;
    let mut depths = inner.bytes().scan(0, |depth, byte| {
        *depth += i32::from(byte == b'(') - i32::from(byte == b')');
        Some(*depth)
    });
    depths.all(|depth| depth >= 0).then_some(inner)
}

pub fn not(guard: &str) -> String {
    match guard.strip_prefix('!') {
        Some(rest) if is_single(rest) => rest.into(),
        Some(rest) if let Some(inner) = unbracketed(rest) => inner.into(),
        _ if is_single(guard) => format!("!{guard}"),
        _ => format!("!({guard})"),
    }
}

pub fn and(a: &str, b: &str) -> String {
    let tight = |guard: &str| match guard.contains("||") || guard.contains("^^") {
        true => format!("({guard})"),
        false => guard.into(),
    };
    if b.is_empty() { a.into() } else { format!("{}&&{}", tight(a), tight(b)) }
}

/// The guard that is `yes` where `test` holds, and `no` elsewhere.
pub fn either(test: &str, yes: &str, no: &str) -> String {
    if yes == no { yes.into() } else { format!("{}||{}", and(test, yes), and(&not(test), no)) }
}

/// The line that opens what it guards.
pub fn directive(guard: &str) -> String {
    let name = |prefix| guard.strip_prefix(prefix).filter(|name| is_single(name));
    match (name("defined "), name("!defined ")) {
        (Some(name), _) => format!("#ifdef {name}\n"),
        (_, Some(name)) => format!("#ifndef {name}\n"),
        _ => format!("#if {guard}\n"),
    }
}

/// Ends the last line of `text`, so that a directive can follow.
pub fn end_line(text: &mut String) {
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
}

/// Text that is `yes` where `test` holds, and `no` elsewhere. A `#version` line that they share stays first.
pub fn choice(test: &str, yes: &str, no: &str) -> String {
    if yes == no {
        return yes.into();
    }
    let (mut shared, mut read, mut open) = (0, 0, 0);
    for (line, _) in
        yes.split_inclusive('\n').zip(no.split_inclusive('\n')).take_while(|(a, b)| a == b)
    {
        open += i32::from(line.starts_with("#if")) - i32::from(line.starts_with("#endif"));
        read += line.len();
        shared = if open == 0 { read } else { shared };
    }
    let (mut text, yes, no) = (yes[..shared].to_owned(), &yes[shared..], &no[shared..]);
    let arms = match (yes, no) {
        ("", _) => vec![(directive(&not(test)), no)],
        (_, "") => vec![(directive(test), yes)],
        _ => vec![(directive(test), yes), ("#else\n".into(), no)],
    };
    for (line, arm) in arms {
        end_line(&mut text);
        text = text + &line + arm;
    }
    end_line(&mut text);
    text + "#endif\n"
}
