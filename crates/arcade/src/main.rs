use std::process::ExitCode;

fn main() -> ExitCode {
    match follet_arcade::cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
