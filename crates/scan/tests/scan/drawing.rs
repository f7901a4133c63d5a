//! The answer, drawn on the picture that it came from.

use crate::{
    freeform::{SIDE, TURNED, pixel, warped},
    picture::{BLACK, BLUE, Picture, solution},
    style::maze,
};

#[test]
fn on_tiles_the_path_is_its_pixels() {
    let mut picture = Picture::of(&["# ###", "#   #", "### #"]);
    picture.scan().draw_path(&mut picture.rgba, &[1, 6, 7, 8, 13], BLUE);
    assert_eq!(picture, Picture::of(&["#*###", "#***#", "###*#"]));
}

#[test]
fn on_a_lattice_the_line_is_opaque_keeps_to_the_middle_and_leaves_by_the_gaps() {
    let solved = [
        "# * #####",
        "# *     #",
        "# ***** #",
        "#     * #",
        "##### * #",
        "#     * #",
        "#     * #",
        "#     * #",
        "##### * #",
    ];
    let bare = solved.map(|row| row.replace('*', " "));
    let see_through = |mut picture: Picture| {
        picture.rgba.chunks_mut(4).filter(|pixel| pixel[0] == 255).for_each(|pixel| pixel.fill(0));
        picture
    };
    let mut picture = see_through(Picture::of(&bare.each_ref().map(String::as_str)));
    let scan = picture.scan();
    let path = solution(&scan.between((2, 0), &[(6, 8)]).unwrap()).unwrap();
    scan.draw_path(&mut picture.rgba, &path, BLUE);
    assert_eq!(picture, see_through(Picture::of(&solved)));
}

#[test]
fn a_freeform_line_is_unbroken_and_keeps_off_the_walls() {
    let bare = warped(&maze(SIDE, SIDE, 3, 0.0, true), TURNED, 3.0);
    let (scan, mut picture) = (bare.scan(), bare.clone());
    let (start, goal) = (pixel(TURNED, 0.5, 0.5), pixel(TURNED, 7.5, 7.5));
    let path = solution(&scan.between(start, &[goal]).unwrap()).unwrap();
    scan.draw_path(&mut picture.rgba, &path, BLUE);

    let (mut unvisited, mut line, mut stack) = (picture.clone(), Vec::new(), vec![start]);
    while let Some((x, y)) = stack.pop() {
        if unvisited.at(x, y) == BLUE {
            unvisited.rgba[(y * 260 + x) as usize * 4] = 1;
            line.push((x, y));
            stack.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
        }
    }
    assert!(line.contains(&goal));
    for (x, y) in line {
        let near = [(x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)];
        assert!(near.iter().all(|&(x, y)| bare.at(x, y) != BLACK), "{x},{y} is by a wall");
    }
}
