//! The `mazec` command.

fn main() -> std::process::ExitCode {
    mazec::cli::run(&Vec::from_iter(std::env::args_os())).into()
}
