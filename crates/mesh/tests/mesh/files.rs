//! A small file of each format.

use std::io::Write;

/// A header is all that is looked at.
pub const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x02\0\0\0\x90wS\xde";

pub const OBJ: &str = "mtllib paint.mtl\nv 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvt 0.25 0.25\nvn 0 0 2\n\
    usemtl Red\nf 1/1/1 2/1/1 -2/1/1 -1/1/1\n";

pub const STL: &str = "solid wedge\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 1 0 0\n\
    vertex 0 2 3\nendloop\nendfacet\nendsolid wedge\n";

pub const PLY: &str = "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n\
    property float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\nelement face 1\n\
    property list uchar int vertex_indices\nend_header\n\
    0 0 0 255 128 0\n1 0 0 255 128 0\n0 2 3 255 128 0\n3 0 1 2\n";

/// The triangle (0 0 0) (1 0 0) (0 1 0), scaled by its node and moved by that node's parent.
pub const GLTF: &str = r#"{
"asset": {"version": "2.0"},
"scenes": [{"nodes": [0]}],
"nodes": [{"translation": [0, 0, 5], "children": [1]}, {"mesh": 0, "scale": [2, 3, 1]}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
"bufferViews": [{"buffer": 0, "byteLength": 36}],
"buffers": [{"uri": "data:;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]
}"#;

pub const TRIANGLE: [f32; 9] = [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 2.0, 3.0];

pub fn floats(numbers: &[f32]) -> Vec<u8> {
    numbers.iter().flat_map(|x| x.to_le_bytes()).collect()
}

/// The same model as [`PLY`].
pub fn binary_ply(is_big: bool) -> Vec<u8> {
    let format = if is_big { "binary_big_endian" } else { "binary_little_endian" };
    let header = PLY.split_inclusive("end_header\n").next().unwrap();
    let word = |x: u32| if is_big { x.to_be_bytes() } else { x.to_le_bytes() };
    let mut bytes = header.replace("ascii", format).into_bytes();
    for vertex in TRIANGLE.chunks(3) {
        bytes.extend(vertex.iter().flat_map(|x| word(x.to_bits())).chain([255, 128, 0]));
    }
    bytes.extend([3].into_iter().chain((0..3).flat_map(word)));
    bytes
}

fn chunk(tag: u16, parts: &[&[u8]]) -> Vec<u8> {
    let content = parts.concat();
    [&tag.to_le_bytes()[..], &(content.len() as u32 + 6).to_le_bytes(), &content].concat()
}

fn track(tag: u16, key: &[f32]) -> Vec<u8> {
    chunk(tag, &[&[0; 10], &[1, 0, 0, 0], &[0; 6], &floats(key)])
}

/// A [`TRIANGLE`] for each of `objects`, and nodes that each move the one they name along x.
pub fn three_ds_scene(objects: &[&[u8]], nodes: &[(&[u8], f32)]) -> Vec<u8> {
    let faces = chunk(0x4120, &[&[1, 0, 0, 0, 1, 0, 2, 0, 0, 0]]);
    let mesh = chunk(0x4100, &[&chunk(0x4110, &[&[3, 0], &floats(&TRIANGLE)]), &faces]);
    let objects: Vec<_> = objects.iter().map(|name| chunk(0x4000, &[name, &[0], &mesh])).collect();
    let node = |&(name, x): &(&[u8], f32)| {
        let header = chunk(0xb010, &[name, &[0, 0, 0, 0, 0, 255, 255]]);
        chunk(0xb002, &[&header, &track(0xb020, &[x, 0., 0.])])
    };
    let nodes: Vec<_> = nodes.iter().map(node).collect();
    chunk(0x4d4d, &[&chunk(0x3d3d, &[&objects.concat()]), &chunk(0xb000, &[&nodes.concat()])])
}

/// An orange [`TRIANGLE`], which one node leaves alone and its child turns and lifts.
pub fn three_ds() -> Vec<u8> {
    let node = |parent: i16, lift: f32, angle: f32| {
        let header = chunk(0xb010, &[b"wedge\0\0\0\0\0", &parent.to_le_bytes()]);
        chunk(
            0xb002,
            &[&header, &track(0xb020, &[0., 0., lift]), &track(0xb021, &[angle, 0., 0., 1.])],
        )
    };
    let diffuse = chunk(0xa020, &[&chunk(0x11, &[&[255, 128, 0]])]);
    let material = chunk(0xafff, &[&chunk(0xa000, &[b"orange\0"]), &diffuse]);
    let painted = chunk(0x4130, &[b"orange\0", &[1, 0, 0, 0]]);
    let faces = chunk(0x4120, &[&[1, 0, 0, 0, 1, 0, 2, 0, 0, 0], &painted]);
    let mesh = chunk(0x4100, &[&chunk(0x4110, &[&[3, 0], &floats(&TRIANGLE)]), &faces]);
    let editor = chunk(0x3d3d, &[&material, &chunk(0x4000, &[b"wedge\0", &mesh])]);
    let nodes = chunk(0xb000, &[&node(-1, 0.0, 0.0), &node(0, 10.0, std::f32::consts::FRAC_PI_2)]);
    chunk(0x4d4d, &[&editor, &nodes])
}

/// [`TRIANGLE`] as Blender 2.4 lays it out, with only the fields that are read.
pub fn old_blend(pointer_size: usize, is_big: bool) -> Vec<u8> {
    let int = |x: usize, size: usize| {
        let bytes = (x as u64).to_le_bytes().into_iter().take(size);
        if is_big { bytes.rev().collect::<Vec<_>>() } else { bytes.collect() }
    };
    let ints = |xs: &[usize], size| xs.iter().flat_map(|&x| int(x, size)).collect::<Vec<_>>();
    let p = pointer_size;
    let names = "*first base *next *object *data *mvert *mface totvert totface co[3] v1 v2 v3 v4";
    let types = "int float ListBase Scene Base Object Mesh MVert MFace";
    let structures: [&[usize]; 7] = [
        &[2, 1, 4, 0],
        &[3, 1, 2, 1],
        &[4, 2, 4, 2, 5, 3],
        &[5, 1, 6, 4],
        &[6, 4, 7, 5, 8, 6, 0, 7, 0, 8],
        &[7, 1, 1, 9],
        &[8, 4, 0, 10, 0, 11, 0, 12, 0, 13],
    ];
    let strings =
        |text: &str| [int(text.split(' ').count(), 4), (text.replace(' ', "\0") + "\0").into()];
    let mut dna = b"SDNA".to_vec();
    for (tag, content) in [
        (b"NAME", strings(names).concat()),
        (b"TYPE", strings(types).concat()),
        (b"TLEN", ints(&[4, 4, p, p, 2 * p, p, 2 * p + 8, 12, 16], 2)),
        (b"STRC", [int(7, 4), ints(&structures.concat(), 2)].concat()),
    ] {
        dna.extend(tag.iter().chain(&content));
        dna.resize(dna.len().next_multiple_of(4), 0);
    }
    let (width, order) = (if p == 4 { '_' } else { '-' }, if is_big { 'V' } else { 'v' });
    let mut file = format!("BLENDER{width}{order}248").into_bytes();
    let blocks = [
        (b"SC\0\0", 1, int(2, p)),
        (b"DATA", 2, ints(&[0, 3], p)),
        (b"OB\0\0", 3, int(4, p)),
        (b"ME\0\0", 4, [ints(&[5, 6], p), ints(&[3, 1], 4)].concat()),
        (b"DATA", 5, ints(&TRIANGLE.map(|x| x.to_bits() as usize), 4)),
        (b"DATA", 6, ints(&[0, 1, 2, 0], 4)),
        (b"DNA1", 0, dna),
        (b"ENDB", 0, Vec::new()),
    ];
    for (address, (code, layout, data)) in (1..).zip(blocks) {
        file.extend(
            [code.into(), int(data.len(), 4), int(address, p), ints(&[layout, 1], 4), data]
                .concat(),
        );
    }
    file
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Made by `fixtures/scene.py`.
pub const BLENDS: [(&str, &[u8]); 3] = [
    ("3.4", include_bytes!("fixtures/scene-3.4.blend")),
    ("4.2", include_bytes!("fixtures/scene-4.2.blend")),
    ("5.0", include_bytes!("fixtures/scene-5.0.blend")),
];
