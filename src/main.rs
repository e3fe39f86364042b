#[cfg(target_arch = "wasm32")]
fn main() {
    pipsheet::app::mount(pipsheet::games::HOME_CARDS);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    pipsheet::cli::run()
}
