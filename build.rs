//! Rebuilds the crate when a file is added to a folder that is compiled in.

fn main() {
    for folder in ["tasks", "scenarios", "migrations"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
