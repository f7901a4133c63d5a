//! Moves the scripts and style sheets that a page links into the page, where that changes nothing.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use super::tags::{Tag, tags};
use super::{Files, INDEX, MARK};

const SCRIPT_TYPES: [&str; 4] = ["", "module", "text/javascript", "application/javascript"];

/// The attributes whose meaning survives the move, or ends with it.
const HARMLESS: [&str; 10] = [
    "async",
    "charset",
    "crossorigin",
    "defer",
    "href",
    "integrity",
    "language",
    "rel",
    "src",
    "type",
];

/// A page with what it links, and the files that remain.
#[derive(Default)]
pub(super) struct Inlined {
    pub page: String,
    /// The files that are now in the page, in its order.
    pub absorbed: Vec<String>,
    pub others: Files,
    /// Why each linked file that remains does so.
    pub notes: Vec<String>,
    /// The linked files that are not there.
    pub missing: Vec<String>,
}

/// A script or a style sheet that the page loads.
struct Link<'a> {
    tag: &'a Tag<'a>,
    /// None if it is on another site.
    file: Option<String>,
}

/// The text as a browser reads it: with no byte order mark, and with line feeds alone.
pub(super) fn tidy(text: &str) -> String {
    text.trim_start_matches(MARK).replace("\r\n", "\n").replace('\r', "\n")
}

pub(super) fn inline(page: &str, files: &Files) -> Inlined {
    let tags = tags(page);
    let links: Vec<Link> = tags.iter().filter_map(Link::of).collect();
    let mut done = Inlined { others: files.clone(), ..Inlined::default() };
    done.others.remove(INDEX);

    let mut texts: Vec<_> = links.iter().map(|link| link.text(&tags, files)).collect();
    // Deferred scripts and modules run in one queue, so none may be taken out of it alone.
    let is_queued = |link: &Link| link.is_deferred() || link.is_module();
    let is_queue_kept = tags.iter().any(|tag| tag.name == "script" && tag.has("type", "module"))
        || links.iter().zip(&texts).any(|(link, text)| is_queued(link) && text.is_err());
    for (link, text) in links.iter().zip(&mut texts) {
        if is_queue_kept && link.is_deferred() && text.is_ok() {
            *text = Err("it is deferred, and would run before another deferred script".into());
        }
    }

    // The byte order mark that the page is given says its charset.
    let charsets = tags.iter().filter(|tag| states_charset(tag));
    let mut edits: Vec<(Range<usize>, String)> =
        charsets.map(|tag| (tag.range.clone(), String::new())).collect();
    let mut deferred = String::new();
    for (link, text) in links.iter().zip(texts) {
        let Some(name) = link.file.clone() else { continue };
        match (text, done.others.get_mut(&name)) {
            (Ok(text), _) => {
                let mut element = link.element(&text);
                if link.is_deferred() {
                    deferred += &std::mem::take(&mut element);
                }
                edits.push((link.tag.range.clone(), element));
                done.others.remove(&name);
                done.absorbed.push(name);
            }
            (Err(reason), Some(bytes)) => {
                mark_as_utf8(bytes);
                done.notes.push(format!("{name} stays a file, which packs less well: {reason}"));
            }
            (Err(_), None) => done.missing.push(name),
        }
    }
    done.notes.dedup();

    edits.sort_by_key(|edit| edit.0.start);
    let mut at = 0;
    for (range, text) in edits {
        done.page.extend([&page[at..range.start], &text]);
        at = range.end;
    }
    done.page += without_last_tags(&page[at..]);
    if !deferred.is_empty() {
        // A deferred script finds a body, even where no tag has begun one.
        let has_body = tags.iter().any(|tag| tag.name == "body");
        done.page.extend([if has_body { "" } else { "<body>" }, &deferred]);
    }
    done
}

impl<'a> Link<'a> {
    fn of(tag: &'a Tag<'a>) -> Option<Self> {
        let runs = tag.get("type").is_none() || SCRIPT_TYPES.iter().any(|it| tag.has("type", it));
        let address = match tag.name.as_str() {
            "script" if runs => tag.get("src")?,
            "link" if tag.has("rel", "stylesheet") => tag.get("href")?,
            _ => return None,
        };
        Some(Self { tag, file: file_at(address) })
    }

    fn is_script(&self) -> bool {
        self.tag.name == "script"
    }

    fn is_module(&self) -> bool {
        self.tag.has("type", "module")
    }

    /// Whether it is a classic script that may wait for the end of the page. An inline one cannot.
    fn is_deferred(&self) -> bool {
        let waits = ["defer", "async"].iter().any(|name| self.tag.get(name).is_some());
        self.is_script() && waits && !self.is_module()
    }

    /// The file's text, or why it cannot go in the page.
    fn text(&self, tags: &[Tag], files: &Files) -> Result<String, String> {
        let (name, bytes) = (self.file.as_ref().and_then(|name| files.get_key_value(name)))
            .ok_or("it is not among the files")?;
        let text = tidy(str::from_utf8(bytes).map_err(|_| "it is not UTF-8")?);
        let is_odd = |attribute: &&(String, &str)| !HARMLESS.contains(&attribute.0.as_str());
        let is_policy = |tag: &Tag| tag.has("http-equiv", "content-security-policy");
        if let Some((attribute, _)) = self.tag.attributes.iter().find(is_odd) {
            Err(format!("its tag has the attribute {attribute}"))
        } else if tags.iter().any(|tag| is_policy(tag) || tag.name == "base") {
            Err("the page has a <base> or a Content Security Policy".into())
        } else if let Some(user) = other_user(name, files) {
            Err(format!("it is named again in {user}"))
        } else if let Some(hazard) = self.hazard(&text, name.contains('/')) {
            Err(format!("it holds {}", hazard.escape_debug()))
        } else {
            Ok(text)
        }
    }

    /// Something in `text` that HTML would act on, or that depends on the file's own address.
    fn hazard(&self, text: &str, is_in_folder: bool) -> Option<&'static str> {
        let lower = text.to_ascii_lowercase();
        let holds = |sign: &str| lower.contains(sign);
        let follows = |sign: &str, test: fn(&str) -> bool| {
            is_in_folder && lower.split(sign).skip(1).any(test)
        };
        let is_relative = |rest: &str| !rest.trim_start_matches(['"', '\'']).starts_with("data:");
        let is_keyword = |rest: &str| !rest.starts_with(char::is_alphanumeric);
        let hazards: &[(&str, bool)] = match self.is_script() {
            true => &[
                ("</script", holds("</script")),
                ("<!-- and <script", holds("<!--") && holds("<script")),
                ("currentScript", holds("currentscript")),
                ("import", follows("import", is_keyword)),
            ],
            false => &[
                ("</style", holds("</style")),
                ("url(", follows("url(", is_relative)),
                ("@import", is_in_folder && holds("@import")),
            ],
        };
        hazards.iter().chain(&[("\0", holds("\0"))]).find(|it| it.1).map(|it| it.0)
    }

    fn element(&self, text: &str) -> String {
        let text = text.trim_end();
        match (self.is_script(), self.is_module()) {
            (false, _) => format!("<style>{text}</style>"),
            (true, false) => format!("<script>{text}</script>"),
            (true, true) => format!("<script type=module>{text}</script>"),
        }
    }
}

/// The file that an address in the page leads to, if the folder is the root of its site.
fn file_at(address: &str) -> Option<String> {
    let path = address.trim().split(['?', '#']).next()?.replace('\\', "/");
    if path.is_empty() || path.starts_with("//") || path.split('/').next()?.contains(':') {
        return None;
    }
    let (path, mut parts) = (percent_decode_str(&path).decode_utf8_lossy(), Vec::new());
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// A file that may load `name` too, as a worker or for its cache, beside the page's one link.
fn other_user<'a>(name: &str, files: &'a Files) -> Option<&'a String> {
    let name = name.rsplit('/').next()?;
    let is_in_name = |letter: char| letter.is_alphanumeric() || "._-".contains(letter);
    let uses = |(user, bytes): &(&String, &Vec<u8>)| {
        let text = String::from_utf8_lossy(bytes);
        let is_address = |&(at, _): &(usize, &str)| {
            let ends = ['"', '\'', '`', '\\', '?', '#', ')', '>', ' '];
            !text[..at].ends_with(is_in_name) && text[at + name.len()..].starts_with(ends)
        };
        text.match_indices(name).filter(is_address).count() > usize::from(*user == INDEX)
    };
    files.iter().find(uses).map(|user| user.0)
}

fn states_charset(tag: &Tag) -> bool {
    tag.name == "meta"
        && (tag.get("charset").is_some() && tag.attributes.len() == 1
            || tag.has("http-equiv", "content-type"))
}

/// A byte order mark outranks whatever charset a server sends with the file.
fn mark_as_utf8(bytes: &mut Vec<u8>) {
    if str::from_utf8(bytes).is_ok_and(|text| !text.is_ascii() && !text.starts_with(MARK)) {
        bytes.splice(..0, MARK.bytes());
    }
}

/// The end of a page implies the end tags of `body` and `html`.
fn without_last_tags(text: &str) -> &str {
    ["</html>", "</body>"].iter().fold(text.trim_ascii_end(), |text, tag| {
        text.strip_suffix(tag).unwrap_or(text).trim_ascii_end()
    })
}
