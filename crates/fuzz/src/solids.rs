//! 3D models, and cube puzzle pieces.

/// From `newmtl` on, the bytes stand for any file that the model names.
pub(crate) fn model(bytes: &[u8]) -> bool {
    let end = bytes.windows(6).position(|word| word == b"newmtl");
    let (file, other) = bytes.split_at(end.unwrap_or(bytes.len()));
    let Ok(model) = mazurka_mesh::read(file, "", &|_| Some(other.to_vec())) else { return false };
    let mut glb = Vec::new();
    if model.triangles() < 10_000 && model.write_glb(&mut glb).is_ok() {
        mazurka_mesh::read(&glb, "", &|_| None).expect("our own GLB can be read");
    }
    true
}

/// A piece that is read comes back from its drawing.
pub(crate) fn pieces(bytes: &[u8]) -> bool {
    let Ok(reading) = mazurka_pieces::read(&String::from_utf8_lossy(bytes)) else { return false };
    for piece in reading.pieces.iter().take(4) {
        let again = mazurka_pieces::read(&piece.to_string()).expect("our own drawing can be read");
        assert_eq!(again.pieces[0].to_string(), piece.to_string());
    }
    true
}
