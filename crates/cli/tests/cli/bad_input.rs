use crate::desk::Desk;

#[test]
fn each_mistake_names_its_cause_and_leaves_the_old_file() {
    let desk = Desk::new();
    desk.write("maze.avi", "precious");
    desk.write("empty", "");
    desk.write("broken", "+---+---+\n|  |    |\n+---+---+\n");
    desk.write("blocks", "####\n#  #\n####\n");
    let before = desk.files();
    for (arguments, cause) in [
        ("movie 0x5", "each side must be at least 1"),
        ("movie abc", "neither a file nor a size"),
        ("new abc", "not a size"),
        ("movie 99999999999x2", "not a size"),
        ("movie 100000x100000", "past the limit"),
        ("movie 200x200 --cell 100", "a frame of 20200x20200 pixels is past the limit"),
        ("movie --cell 1", "needs 2 to"),
        ("movie empty", "empty: the file is empty"),
        ("movie broken", "broken: line 2, column 4"),
        ("movie missing.txt", "cannot read missing.txt"),
        ("movie blocks --start 0,0", "0,0 is in a wall"),
        ("movie --goal 19,0", "outside the maze"),
        ("movie blocks --show carve", "no carving to show"),
        ("movie blocks --seed 1", "is a file"),
        ("movie --fps 0", "give a number from"),
        ("movie --color path=blurple", "not an opaque colour"),
        ("movie --solver bfs,bfs,bfs,bfs,bfs", "one to four panels"),
        ("movie -o nowhere/maze.avi", "cannot write nowhere/maze.avi"),
        ("movie -o maze.mkv", "cannot tell the format"),
        ("movie -o - --to avi", "need a file"),
        ("solve 5x5 --json --to text", "--json needs standard output"),
        ("watch", "not a terminal"),
        ("movie -g polar -a division", "it works on square, hex, triangle, upsilon, layers"),
        ("movie 5x6 -g polar", "one number"),
        ("movie 2x5 -g torus", "at least 3"),
        ("movie 5x5x2", "only 'layers'"),
        ("movie 20000x20000 -g hex", "past the limit"),
        ("movie 1x900000 -a wilson", "walks at random"),
        ("movie -g hex --weave 0.5", "it works on square, cylinder, torus"),
        ("movie --policy oldest -a prim", "growing-tree"),
        ("movie --word 迷宮", "no letter"),
        ("new -g hex --to blocks", "cannot hold the hex grid"),
    ] {
        desk.refuses(arguments, cause);
        assert_eq!(
            (desk.files(), desk.read("maze.avi")),
            (before.clone(), b"precious".to_vec()),
            "{arguments}"
        );
    }
}
