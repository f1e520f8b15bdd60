#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    match follet_arcade::cli::run() {
        Ok(()) => std::process::ExitCode::SUCCESS,
        Err(error) => {
            follet_arcade::complain(format_args!("error: {error}"));
            std::process::ExitCode::FAILURE
        }
    }
}

#[cfg(target_arch = "wasm32")]
fn main() -> follet::Result<()> {
    follet_arcade::web::run()
}
