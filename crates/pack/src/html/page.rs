//! Builds each kind of self-extracting page, and reads it back as a browser would.
//!
//! A handler on an element finds that element's properties in scope, and then the document's. The
//! bootstraps lean on that for `body`, `write`, `close`, `innerHTML` and `outerHTML`.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use miniz_oxide::inflate::decompress_to_vec;

use super::deflate::{self, Medium};
use super::mixing::{Digits, FILE, Mixed};
use super::program::{Launch, Program};
use super::{link, rawtext};
use crate::{Error, Packed, Progress};

/// The shortest label of Windows-1252, in which every byte is a character. Then a link, whose
/// address as a `data:` URL has the data after its first comma; the slash keeps out the page's own
/// path, which might hold one.
const LINK: &[u8] = b"<meta charset=l1><a href=\"/?,";

/// Ends the link and names it `ÿ`, a global that no script is likely to want.
const LINK_END: &[u8] = b"\"id=\xff>";
const FETCH_LINK: &str = "fetch('data:'+ÿ)";

const CHARSET_NOTE: &str = "it opens from disk, or from a server that sends no charset with it; \
    for one that sends charset=utf-8, use ‹mode› fast or ‹mode› best";
const SERVER_NOTE: &str = "it needs a web server: it fetches itself, which a page on disk may not";

/// What Chromium takes to inflate anything, and then for each byte.
const INFLATE_SECONDS: f64 = 0.05;
const INFLATE_SECONDS_A_BYTE: f64 = 50e-9;
const INFLATE_MEMORY: usize = 64 << 10;

/// The promise of the text that the body of `response` inflates to.
fn inflate(response: &str) -> String {
    format!(
        "new Response({response}.body.pipeThrough(new DecompressionStream('deflate-raw'))).text()"
    )
}

/// An element that runs `code` once the page has loaded.
fn handler(element: &str, code: &str) -> Vec<u8> {
    format!("<{element} onload=\"{code}\">").chars().map(|letter| letter as u8).collect()
}

/// An element that inflates what `fetch` brings, and gives it to the function `run`.
fn bootstrap(element: &str, fetch: &str, run: &str) -> Vec<u8> {
    handler(element, &format!("{fetch}.then(t=>{}).then({run})", inflate("t")))
}

/// Makes the pages for one program.
pub(super) struct Builder<'a> {
    pub program: &'a Program,
    pub effort: u8,
}

impl Builder<'_> {
    /// Deflate in a link.
    pub fn linked(&self, progress: Progress) -> Result<Packed, Error> {
        let stream = deflate::compress(&[], self.text(), Medium::Link, self.effort, progress);
        let query = link::escape(&stream.bytes);
        let bytes = [LINK, &query, LINK_END, &self.runner(FETCH_LINK)].concat();
        let decoded = read_link(&bytes);
        let stub = bytes.len() - query.len();
        let page = Packed { bytes, stub, costs: stream.costs, ..Packed::default() };
        self.finish(page, "deflate", Some(CHARSET_NOTE), decoded)
    }

    /// Deflate in base 64, which no charset can harm.
    pub fn ascii(&self, progress: Progress) -> Result<Packed, Error> {
        let stream = deflate::compress(&[], self.text(), Medium::Bytes, self.effort, progress);
        let data = BASE64.encode(&stream.bytes);
        let bytes = self.runner(&format!("fetch`data:;base64,{data}`"));
        let decoded = bytes.split(|byte| b",`".contains(byte)).nth(2);
        let decoded = decoded.and_then(|data| decompress_to_vec(&BASE64.decode(data).ok()?).ok());
        let costs = stream.costs.iter().map(|bits| bits * 8.0 / 6.0).collect();
        let page = Packed { stub: bytes.len() - data.len(), bytes, costs, ..Packed::default() };
        self.finish(page, "deflate in base 64", None, decoded)
    }

    /// One deflate stream from end to end, whose first block is the bootstrap, stored. That is
    /// shorter than slicing the bootstrap off, and the text can copy from it.
    pub fn served(&self, progress: Progress) -> Result<Packed, Error> {
        // An `svg` hides the bytes after it. A script skips the bootstrap as a comment, and needs
        // the page cleared; the empty string that does so is also the page's own address.
        let comment = |run| [b"//", &*bootstrap("svg", "fetch(body.innerHTML='')", run)].concat();
        let (known, gap) = match self.program.launch {
            Launch::Eval => (comment("eval"), "\n"),
            Launch::Timer => (comment("setTimeout"), "\n"),
            Launch::Write => {
                let run = |size| format!("t=>close(write(t.slice({size})))");
                (settle(|size| bootstrap("svg", "fetch``", &run(size))), "")
            }
        };
        let text = [gap.as_bytes(), self.text()].concat();
        let stream = deflate::compress(&known, &text, Medium::Bytes, self.effort, progress);
        let size = known.len() as u16;
        let head = [&[0][..], &size.to_le_bytes(), &(!size).to_le_bytes(), &known].concat();
        let bytes = [&head[..], &stream.bytes].concat();
        let decoded = decompress_to_vec(&bytes).ok();
        let decoded = decoded.and_then(|all| Some(all.get(known.len() + gap.len()..)?.to_vec()));
        let costs = stream.costs[gap.len()..].to_vec();
        let page = Packed { bytes, stub: head.len(), costs, ..Packed::default() };
        self.finish(page, "deflate, served", Some(SERVER_NOTE), decoded)
    }

    /// A deflated decoder in a link, and its digits in a style sheet that is never closed.
    pub fn mixed_linked(&self, mixed: &Mixed, progress: Progress) -> Result<Packed, Error> {
        // Left in place, the handler would run again if the script rewrote the body's HTML.
        let decoder = mixed.decoder(Digits::Element, |text| self.launch(text, "outerHTML=''"));
        let decoder = decoder.as_bytes();
        let stream = deflate::compress(&[], decoder, Medium::Link, self.effort, progress);
        let style = bootstrap("style", FETCH_LINK, "t=>eval(t)");
        let head = [LINK, &link::escape(&stream.bytes), LINK_END, &style].concat();
        let number = mixed.encode(rawtext::BASE);
        let bytes = [&head[..], &rawtext::write(&number.digits)].concat();
        let decoded = (read_link(&bytes).as_deref() == Some(decoder))
            .then(|| mixed.decode(&rawtext::read(&bytes[head.len()..]), rawtext::BASE));
        let page = mixed_page(mixed, bytes, head.len(), number.costs);
        self.finish(page, "context mixing", Some(CHARSET_NOTE), decoded)
    }

    /// A bootstrap, the digits as plain bytes, and a deflated decoder.
    pub fn mixed_served(&self, mixed: &Mixed, progress: Progress) -> Result<Packed, Error> {
        let number = mixed.encode(256);
        let head = settle(|size| {
            let tail = format!("new Response({FILE}.slice({}))", size + number.digits.len());
            let run = format!("{}.then(t=>eval(t))", inflate(&tail));
            handler("svg", &format!("fetch``.then(t=>t.bytes()).then({FILE}=>{run})"))
        });
        let launch = |text: &str| self.launch(text, "body.innerHTML=''");
        let decoder = mixed.decoder(Digits::File(head.len()), launch);
        let decoder = decoder.as_bytes();
        let stream = deflate::compress(&[], decoder, Medium::Bytes, self.effort, progress);
        let bytes = [&head[..], &number.digits, &stream.bytes].concat();
        let tail = decompress_to_vec(&bytes[head.len() + number.digits.len()..]);
        let decoded =
            tail.is_ok_and(|tail| tail == decoder).then(|| mixed.decode(&bytes[head.len()..], 256));
        let page = mixed_page(mixed, bytes, head.len() + stream.bytes.len(), number.costs);
        self.finish(page, "context mixing, served", Some(SERVER_NOTE), decoded)
    }

    fn text(&self) -> &[u8] {
        self.program.text.as_bytes()
    }

    /// An element that runs the program, once `fetch` has brought it deflated.
    fn runner(&self, fetch: &str) -> Vec<u8> {
        match self.program.launch {
            Launch::Eval => bootstrap("body", fetch, "eval"),
            Launch::Timer => bootstrap("body", fetch, "setTimeout"),
            // An `svg` takes up room, but this page is about to go.
            Launch::Write => bootstrap("svg", fetch, "t=>close(write(t))"),
        }
    }

    /// A falsy expression that runs `text` from inside a decoder, whose variables `eval` would see.
    fn launch(&self, text: &str, tidy: &str) -> String {
        match self.program.launch {
            Launch::Eval | Launch::Timer => format!("!setTimeout({text},{tidy})"),
            Launch::Write => format!("close(write({text}))"),
        }
    }

    /// Checks what the page decoded to, and describes it.
    fn finish(
        &self,
        page: Packed,
        method: &str,
        note: Option<&str>,
        decoded: Option<Vec<u8>>,
    ) -> Result<Packed, Error> {
        let image = decoded.filter(|image| image == self.text());
        let image = image.ok_or_else(|| Error::Mismatch(method.into()))?;
        Ok(Packed {
            method: method.into(),
            sections: self.program.sections.clone(),
            symbols: self.program.symbols.clone(),
            // The data is held as a page, an address and bytes; the text as bytes and as UTF-16.
            memory: page.memory + INFLATE_MEMORY + 6 * page.bytes.len() + 3 * image.len(),
            seconds: page.seconds + INFLATE_SECONDS + INFLATE_SECONDS_A_BYTE * image.len() as f64,
            notes: note.into_iter().map(String::from).collect(),
            image,
            ..page
        })
    }
}

/// The page itself, for a text too short to pay for a bootstrap.
pub(super) fn stored(page: Program) -> Packed {
    // A byte order mark outranks every header and guess. ESC could be taken for ISO-2022-JP.
    let is_plain = page.text.is_ascii() && !page.text.contains('\x1b');
    let mark = if is_plain { "" } else { "\u{feff}" };
    Packed {
        bytes: [mark, &page.text].concat().into_bytes(),
        method: "stored".into(),
        stub: mark.len(),
        costs: vec![8.0; page.text.len()],
        image: page.text.into_bytes(),
        sections: page.sections,
        symbols: page.symbols,
        ..Packed::default()
    }
}

fn mixed_page(mixed: &Mixed, bytes: Vec<u8>, stub: usize, costs: Vec<f32>) -> Packed {
    let (memory, seconds) = (mixed.memory(), mixed.seconds());
    Packed { bytes, stub, costs, memory, seconds, ..Packed::default() }
}

/// Builds something that mentions its own size.
fn settle(build: impl Fn(usize) -> Vec<u8>) -> Vec<u8> {
    let mut built = build(0);
    loop {
        let next = build(built.len());
        if next.len() == built.len() {
            return next;
        }
        built = next;
    }
}

/// What the link at the start of `page` inflates to.
fn read_link(page: &[u8]) -> Option<Vec<u8>> {
    let query = page.strip_prefix(LINK)?.split(|&byte| byte == b'"').next()?;
    decompress_to_vec(&link::unescape(query)?).ok()
}
