//! The `injection-gym` binary.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[cfg(not(all(unix, feature = "torch")))]
fn main() -> std::process::ExitCode {
    injection_gym::cli::main().into()
}

/// An ordinary exit would spend 50 ms taking libtorch's table of operators apart.
#[cfg(all(unix, feature = "torch"))]
#[expect(unsafe_code, reason = "std has no exit that skips C++ destructors")]
fn main() {
    let code = injection_gym::cli::main();
    // As at an ordinary exit, there is nobody left to tell of a failure.
    let _ = std::io::Write::flush(&mut std::io::stdout());
    // SAFETY: `_exit` has no preconditions, and the command has dropped all that it owned.
    unsafe { libc::_exit(code.into()) }
}
