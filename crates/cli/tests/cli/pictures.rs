use crate::desk::Desk;

#[test]
fn pbm_is_the_block_drawing_a_bit_to_a_tile() {
    let desk = Desk::new();
    for maze in ["1x1", "3x4", "4x3", "21x5 --openings", "9x9 --mask circle", "8x5 --grid torus"] {
        let blocks = desk.ok(&format!("new {maze} -s 1 --to blocks")).out;
        let picture = image::load_from_memory(&desk.ok(&format!("new {maze} -s 1 --to pbm")).bytes)
            .unwrap()
            .into_luma8();
        assert!(
            picture
                .pixels()
                .map(|pixel| pixel[0] == 0)
                .eq(blocks.lines().flat_map(str::chars).map(|c| c == '#')),
            "{maze}"
        );
    }
}

#[test]
fn svg_merges_runs_of_wall_and_keeps_arcs() {
    let desk = Desk::new();
    let walls = |maze: &str| {
        desk.ok(&format!("new {maze} -s 1 --to svg")).out.lines().nth(2).unwrap().to_owned()
    };
    assert!(
        walls("50x1").ends_with(r#"d="M21 21H1021M21 41H1021M21 21V41M1021 21V41"/>"#),
        "{}",
        walls("50x1")
    );
    assert_eq!(walls("1 --grid polar").matches(['M', 'A', 'L', 'C']).collect::<String>(), "MAAA");
}

#[test]
#[ignore = "needs librsvg, poppler and qpdf"]
fn other_renderers_draw_our_svg_and_pdf_as_we_draw_the_png() {
    let desk = Desk::new();
    for maze in [
        "9x7",
        "9x7 -g hex --heat",
        "9x7 -g triangle",
        "9x7 -g upsilon",
        "6 -g polar",
        "4x4x2 -g layers",
        "9x7 -g torus --weave 1",
    ] {
        for format in ["png", "svg", "pdf"] {
            desk.ok(&format!("solve {maze} -s 1 --cell 40 -o maze.{format}"));
        }
        desk.judge("qpdf", "--check maze.pdf");
        desk.judge("rsvg-convert", "maze.svg -o svg.png");
        desk.judge("pdftocairo", "-png -r 72 -singlefile maze.pdf pdf");
        let open = |name: &str| image::open(desk.path(name)).unwrap().into_rgb8();
        for theirs in ["svg.png", "pdf.png"].map(open) {
            let ours = open("maze.png");
            let far_off =
                ours.iter().zip(theirs.iter()).filter(|(a, b)| a.abs_diff(**b) > 100).count();
            assert!(
                ours.dimensions() == theirs.dimensions() && far_off * 500 < ours.len(),
                "{maze}: {far_off}"
            );
        }
    }
}

#[test]
fn a_small_masked_pbm_reads_back_as_its_tiles() {
    let desk = Desk::new();
    desk.ok("new 12x2 -s 1 --mask heart -o heart.pbm");
    let answer = desk.json("solve heart.pbm");
    assert_eq!((&answer["width"], &answer["height"]), (&25.into(), &5.into()));
}
