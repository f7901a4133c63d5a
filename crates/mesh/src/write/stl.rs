//! Writes binary STL.

use std::io::{self, BufWriter, Write};

use super::{check, invalid};
use crate::{Model, space};

pub(crate) fn stl(model: &Model, out: &mut dyn Write) -> io::Result<()> {
    check(model)?;
    let count: usize = model.instances.iter().map(|i| model.meshes[i.mesh].triangles.len()).sum();
    let count = u32::try_from(count).map_err(|_| invalid("too many triangles for STL"))?;

    let mut out = BufWriter::new(out);
    write!(out, "{:80}", "Binary STL from Mazurka")?;
    out.write_all(&count.to_le_bytes())?;
    for instance in &model.instances {
        let (mesh, matrix) = (&model.meshes[instance.mesh], instance.transform());
        // Slicers join triangles by their vertices' bits. Adding zero leaves one kind of zero.
        let place = |&p: &[f32; 3]| space::z_up((matrix.transform_point3(p.into()) + 0.0).into());
        let points: Vec<_> = mesh.positions.iter().map(place).collect();
        let order = if space::mirrors(matrix) { [0, 2, 1] } else { [0, 1, 2] };
        for triangle in &mesh.triangles {
            let corners = order.map(|corner| points[triangle[corner] as usize]);
            for number in space::normal(&corners).to_array().iter().chain(corners.as_flattened()) {
                out.write_all(&number.to_le_bytes())?;
            }
            out.write_all(&[0; 2])?;
        }
    }
    out.flush()
}
