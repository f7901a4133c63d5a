//! `mazurka piece`

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;

use super::Answer;
use crate::{flags::CuttingFlags, report::print};

/// Draw a cube puzzle's piece from its edges, or read a drawing back
#[derive(clap::Args)]
#[command(after_help = "\
Each edge is five bits that run clockwise, most significant first.

Examples:
  mazurka piece 4 12 4 10
  mazurka piece 0b11000 0b00101 0b11000 0b01011 -o piece.txt
  mazurka piece piece.txt")]
pub struct Piece {
    /// The north, east, south and west edges, from 0 to 31; or a file of drawings, or - for standard input
    #[arg(required = true, value_name = "N E S W|FILE", allow_negative_numbers = true)]
    words: Vec<PathBuf>,

    #[command(flatten)]
    cutting: CuttingFlags,
}

impl Piece {
    pub fn run(self) -> Result<Answer> {
        let (pieces, were_read) = self.cutting.pieces(&self.words)?;
        let spelt = |piece: &mazurka_pieces::Piece| match were_read {
            true => piece.edges().map(|edge| edge.to_string()).join(" "),
            false => piece.to_string(),
        };
        let text = pieces.iter().map(spelt).collect::<Vec<_>>().join(if were_read {
            "\n"
        } else {
            "\n\n"
        });
        self.cutting.open(false)?.map(|out| out.write(&text, &pieces, None)).transpose()?;
        if self.cutting.json {
            let loose = pieces
                .iter()
                .map(|it| Vec::from_iter(it.loose_corners().iter().map(ToString::to_string)));
            let edges = pieces.iter().map(|piece| piece.edges());
            print(
                json!({ "pieces": Vec::from_iter(edges), "loose_corners": Vec::from_iter(loose) }),
            )?;
        }
        Ok(Answer::Yes)
    }
}
