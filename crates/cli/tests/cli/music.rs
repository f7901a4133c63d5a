pub const SONG: &str = r#"tempo = 240
instruments.flute = { wave = "triangle", pan = 0.5, release = 0.25 }
patterns.rise = "C4 E4 G4 C5"
order.flute = "rise"
"#;
