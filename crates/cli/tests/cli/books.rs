//! `book`, as a printer would check it.

use crate::desk::Desk;

#[test]
fn flags_override_the_file_and_a_failure_leaves_nothing() {
    let desk = Desk::new();
    desk.write("book.toml", "\u{feff}count = 9\r\ntrim = 'A5'\r\nseed = 4\r\n");
    let book = desk.json("book book.toml --count 3");
    assert_eq!(
        (book["puzzles"].as_array().unwrap().len(), &book["pages"], &book["seed"]),
        (3, &24.into(), &4.into())
    );
    assert_eq!(desk.json("book --worksheet --per-page 4")["pages"], 2);
    desk.refuses("book --count 1 --title 迷路 -o bad.pdf", "--font");
    desk.refuses("book --font book.toml -o bad.pdf", "book.toml: it is not a TrueType");
    desk.refuses("book book.toml -o book.toml", "would be overwritten");
    assert_eq!(desk.files(), ["book.pdf", "book.toml"]);
}

#[test]
fn text_that_is_not_utf_8_is_refused_unless_it_is_a_comment() {
    let desk = Desk::new();
    desk.write("book.toml", b"# Ren\xe9e's\ncount = 1\n[[chapters]]\ntitle = 'No\xebl'");
    desk.refuses("book book.toml", "line 4, column 12: this is not UTF-8; save the file as UTF-8");
    desk.write("book.toml", b"# Ren\xe9e's\ncount = 1");
    assert_eq!(desk.json("book book.toml")["pages"], 24);
}

#[test]
fn the_guide_s_book_is_made() {
    let (desk, guide) = (Desk::new(), include_str!("../../../../docs/books.md"));
    desk.write("book.toml", guide.split("```").find_map(|it| it.strip_prefix("toml")).unwrap());
    assert_eq!(desk.json("book book.toml")["puzzles"].as_array().unwrap().len(), 30);
}

#[test]
#[ignore = "needs qpdf and poppler"]
fn fonts_are_embedded_margins_are_mirrored_and_every_pointer_is_right() {
    let desk = Desk::new();
    let book = desk.json("book --count 140 --trim 6x9 --seed 1 --title 'Λαβύρινθοι (и) \\ Łódź'");
    desk.judge("qpdf", "--check book.pdf");
    assert!(desk.judge("pdfinfo", "book.pdf").out.contains("432 x 648 pts"));
    let fonts = desk.judge("pdffonts", "book.pdf").out;
    assert!(
        fonts.lines().count() == 4
            && fonts.lines().skip(2).all(|line| line.contains("yes yes yes")),
        "{fonts}"
    );
    assert_eq!(desk.judge("pdfimages", "-list book.pdf").out.lines().count(), 2);

    let text = desk.judge("pdftotext", "-raw book.pdf -").out.replace('\n', " ");
    let pages: Vec<&str> = text.split('\x0c').collect();
    assert!(pages[0].contains("Λαβύρινθοι (и) \\ Łódź"), "{}", pages[0]);
    for puzzle in book["puzzles"].as_array().unwrap() {
        let [number, page, solution] =
            ["number", "page", "solution_page"].map(|it| puzzle[it].as_u64().unwrap() as usize);
        assert!(
            pages[page - 1].contains(&format!("Maze {number} Solution: page {solution}")),
            "{}",
            pages[page - 1]
        );
        assert!(
            pages[solution - 1].contains(&format!("Maze {number} page {page}")),
            "{}",
            pages[solution - 1]
        );
    }

    // Past 150 pages the gutter is half an inch; at 40 to the inch, that is 20 pixels, and the others 10.
    desk.judge("pdftoppm", "-r 40 -gray -png book.pdf page");
    for number in 1..=book["pages"].as_u64().unwrap() {
        let page = image::open(desk.path(&format!("page-{number:03}.png"))).unwrap().to_luma8();
        let across = if number % 2 == 1 { 27..230 } else { 10..213 };
        let mut inked = page.enumerate_pixels().filter(|pixel| pixel.2[0] < 250);
        assert!(
            inked.all(|(x, y, _)| across.contains(&x) && (10..350).contains(&y)),
            "page {number}"
        );
    }
}
