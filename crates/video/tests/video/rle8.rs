//! A strict RLE8 decoder. It panics on a code that leaves the picture or is not padded.

/// Paints one frame onto `pixels`, whose bottom row is first, and counts the pixels painted.
pub fn decode(mut codes: &[u8], width: usize, pixels: &mut [u8]) -> usize {
    let (mut x, mut y, mut painted) = (0, 0, 0);
    loop {
        let (paint, used) = match *codes {
            [0, 1] | [0, 1, 0, 1] => return painted,
            [0, 0, ..] => {
                (x, y) = (0, y + 1);
                (Vec::new(), 2)
            }
            [0, 2, right, up, ..] => {
                (x, y) = (x + usize::from(right), y + usize::from(up));
                assert!(x < width);
                (Vec::new(), 4)
            }
            [0, count @ 3..=255, ..] => {
                let count = usize::from(count);
                assert!(count % 2 == 0 || codes[2 + count] == 0);
                (codes[2..][..count].to_vec(), 2 + count.next_multiple_of(2))
            }
            [count @ 1..=255, index, ..] => (vec![index; count.into()], 2),
            _ => panic!("the frame does not end with its end code"),
        };
        pixels[y * width..][..width][x..][..paint.len()].copy_from_slice(&paint);
        x += paint.len();
        painted += paint.len();
        codes = &codes[used..];
    }
}
