use crate::strategies::*;

const DRAWING: &str = " _ _ _\n|_  | |\n|  _  |\n|_|_ _|\n";

#[test]
fn each_underscore_style_gives_the_same_walls() {
    let expected = "#######\n#   # #\n### # #\n#     #\n# ### #\n# #   #\n#######\n";
    let styles = [
        DRAWING,
        " _____\n|_  | |\n|  _  |\n|_|___|\n",
        "_____\n|_  | |\n|  _  |\n|_|___|\n",
        "._._._.\n|_. | |\n| ._. |\n|_|_._|\n",
        " __ __ __\n|__   |  |\n|   __   |\n|__|__ __|\n",
    ];
    for style in styles {
        assert_eq!(blocks(style), expected, "{style}");
    }
    for saved in as_saved(DRAWING) {
        assert_eq!(blocks(saved), expected);
    }
}

#[test]
fn openings_are_gaps_and_faults_have_a_place() {
    assert_eq!(puzzle("   _ _\n|_  | |\n|  _  |\n|_|_ _\n").gaps(), [(0, 0), (8, 1)]);
    assert!(complaint(DRAWING.replace("|  _  |", "|  |  |")).contains("line 3, column 4"));
    assert!(complaint(DRAWING.replace("|  _  |", "|  ?  |")).contains("line 3, column 4"));
}
