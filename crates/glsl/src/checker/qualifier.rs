//! The qualifiers before a type. Most make no difference to a picture, and are dropped.

use super::Checker;
use crate::Storage;
use crate::error::{Checked, fault};
use crate::token::Kind;

#[derive(Clone, Copy, Default)]
pub(super) struct Qualifiers {
    pub any: bool,
    pub constant: bool,
    pub input: bool,
    pub output: bool,
    pub uniform: bool,
    pub varying: bool,
    pub buffer: bool,
    /// The number of the token `out`.
    pub out_token: Option<usize>,
    pub location_zero: bool,
}

impl Qualifiers {
    /// The storage of a variable, if the qualifiers go together.
    pub fn of_variable(self, global: bool) -> Option<Storage> {
        // `varying out` is how an extension to GLSL 1.20 declares an output.
        let input = self.input || self.varying && !self.output;
        match (self.constant, self.uniform, input, self.output) {
            _ if self.buffer => global.then_some(Storage::Buffer),
            (false, false, false, false) => Some(Storage::Plain),
            (true, false, false, false) => Some(Storage::Const),
            (false, true, false, false) if global => Some(Storage::Uniform),
            (false, false, true, false) if global => Some(Storage::Input),
            (false, false, false, true) if global => Some(Storage::Output),
            _ => None,
        }
    }

    /// The storage of a parameter, if the qualifiers go together.
    pub fn of_parameter(self) -> Option<Storage> {
        match (self.constant, self.input, self.output) {
            _ if self.uniform || self.varying || self.buffer => None,
            (false, _, false) => Some(Storage::Plain),
            (true, _, false) => Some(Storage::Const),
            (false, false, true) => Some(Storage::Out),
            (false, true, true) => Some(Storage::InOut),
            (true, _, true) => None,
        }
    }
}

impl Checker<'_> {
    pub(super) fn at_qualifier(&self) -> bool {
        let word = &*self.peek().text;
        match word {
            "const" | "in" | "out" | "inout" | "uniform" | "varying" => true,
            "lowp" | "mediump" | "highp" => true,
            "layout" => self.scopes.is_global() && self.ahead(1).is("("),
            // These are ordinary names in some version.
            "invariant" | "precise" | "flat" | "smooth" | "noperspective" | "centroid"
            | "sample" | "attribute" | "buffer" | "shared" | "readonly" | "writeonly"
            | "coherent" | "restrict" | "volatile" => {
                self.ahead(1).kind == Kind::Word && self.scopes.find(word).is_none()
            }
            _ => false,
        }
    }

    pub(super) fn qualifiers(&mut self) -> Checked<Qualifiers> {
        let mut found = Qualifiers::default();
        while self.at_qualifier() {
            found.any = true;
            let token = self.next();
            match &*token.text {
                "const" => found.constant = true,
                "in" => found.input = true,
                "out" => {
                    found.output = true;
                    found.out_token = Some(self.at - 1);
                }
                "inout" => (found.input, found.output) = (true, true),
                "uniform" => found.uniform = true,
                "varying" => found.varying = true,
                "layout" => self.layout(&mut found)?,
                "attribute" => {
                    return fault(token.span, "vertex shaders, and `attribute`, are not supported");
                }
                "buffer" => found.buffer = true,
                "shared" => {
                    return fault(token.span, "compute shaders, and `shared`, are not supported");
                }
                _ => {}
            }
        }
        Ok(found)
    }

    fn layout(&mut self, found: &mut Qualifiers) -> Checked<()> {
        self.expect("(")?;
        loop {
            let name = self.name()?;
            let word = &*name.text;
            if matches!(word, "origin_upper_left" | "pixel_center_integer" | "local_size_x") {
                return fault(name.span, format!("`{word}` is not supported"));
            }
            if self.eat("=") {
                let value = self.constant_integer("a layout's value")?;
                found.location_zero |= word == "location" && value == 0;
            }
            if !self.eat(",") {
                return self.expect(")");
            }
        }
    }
}
