//! A seed that is refused would leave the fuzzer at the door.

#[test]
fn every_harness_takes_its_seeds_and_refuses_an_empty_file() {
    for (name, harness) in mazurka_fuzz::HARNESSES {
        let folder = format!("{}/seeds/{name}", env!("CARGO_MANIFEST_DIR"));
        for seed in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            assert!(harness(&std::fs::read(&seed).unwrap()), "{}", seed.display());
        }
        assert!(!harness(b""), "{name}");
    }
}
