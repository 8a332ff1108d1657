//! Standard output.

use std::io::{self, Write};

/// Standard output for a command with a verdict. A reader such as `head` that leaves early must
/// not end the command, which would turn a failed check into a pass.
pub struct Report;

fn unless_closed<T>(written: io::Result<T>, pretended: T) -> io::Result<T> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(pretended),
        other => other,
    }
}

impl Write for Report {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(io::stdout().write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(io::stdout().flush(), ())
    }
}
