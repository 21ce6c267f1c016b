//! Keeps the fuzz targets compiling, and their seeds worth starting from.

#[path = "../../fuzz/src/mutation.rs"]
mod mutation;
#[path = "../../fuzz/src/readers/mod.rs"]
mod readers;

#[test]
fn every_fuzzed_reader_takes_most_of_its_seeds_and_survives_changes_to_them() {
    for reader in &readers::READERS {
        let seeds = (reader.seeds)();
        let taken = seeds.iter().filter(|seed| (reader.read)(seed)).count();
        assert!(2 * taken > seeds.len(), "{} took {taken} of {}", reader.name, seeds.len());
        let changed = (0..30).zip(seeds.iter().cycle());
        for input in changed.filter_map(|(number, seed)| mutation::changed(seed, number)) {
            (reader.read)(&input);
        }
    }
}
