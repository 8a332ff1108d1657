//! Rebuilds the crate when a file is added to a folder that is compiled in, and lets the binary
//! find libtorch without `LD_LIBRARY_PATH`.

fn main() {
    for folder in ["tasks", "scenarios", "migrations", "models/rows", "web"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    if let Ok(folder) = std::env::var("DEP_TCH_LIBTORCH_LIB") {
        println!("cargo::rustc-link-arg=-Wl,-rpath,{folder}");
        if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
            // No symbol names libtorch's CUDA half, so the linker would drop it.
            println!("cargo::rustc-link-arg=-Wl,--no-as-needed,-ltorch");
        }
    }
}
