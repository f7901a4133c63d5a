//! Shadertoy's JSON, from its API or an export. Its pictures are not in it, and are left unwired.

use mazurka_shader::Source;
use serde_json::Value;

use super::{
    Draft, Parts, Wire,
    wire::{Origin, buffer_named},
};
use crate::Error;

pub(super) fn read(file: &Source) -> Result<Parts, Error> {
    let fault = |problem: String| Error::input(&file.name, problem);
    let json: Value = serde_json::from_str(&file.text).map_err(|error| fault(error.to_string()))?;
    let passes = [&json, &json["Shader"], &json[0]]
        .into_iter()
        .find_map(|shader| shader["renderpass"].as_array());
    let passes = passes
        .ok_or_else(|| fault("it has no \"renderpass\", so it is not from Shadertoy".into()))?;
    let name = |pass: &Value| pass["name"].as_str().unwrap_or_default().to_owned();
    let wire = |input: &Value| {
        let drawn_by = passes.iter().find(|pass| {
            !input["id"].is_null()
                && pass["type"] == "buffer"
                && pass["outputs"][0]["id"] == input["id"]
        })?;
        let setting = |key: &str| input["sampler"][key].as_str().unwrap_or_default();
        let wire = Wire {
            origin: Origin::Buffer(buffer_named(&name(drawn_by))?),
            filter: setting("filter").parse().ok(),
            wrap: setting("wrap").parse().ok(),
        };
        Some((format!("iChannel{}", input["channel"]), wire))
    };
    let mut parts = Parts::default();
    for pass in passes {
        let part = match (pass["type"].as_str().unwrap_or_default(), buffer_named(&name(pass))) {
            ("image", _) => &mut parts.image,
            ("common", _) => &mut parts.common,
            ("buffer", Some(letter)) => &mut parts.buffers[letter],
            ("sound", _) => continue,
            (kind, _) => {
                return Err(fault(format!("the {kind} pass '{}' is not supported", name(pass))));
            }
        };
        let source = Source {
            name: format!("{} ({})", file.name, name(pass)),
            text: pass["code"].as_str().unwrap_or_default().into(),
        };
        *part = Some(Draft {
            source,
            wires: pass["inputs"].as_array().into_iter().flatten().filter_map(wire).collect(),
        });
    }
    Ok(parts)
}
