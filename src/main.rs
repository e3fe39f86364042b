#[cfg(target_arch = "wasm32")]
fn main() {
    pipsheet::app::mount();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    pipsheet::cli::run()
}
