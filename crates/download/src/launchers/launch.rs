//! Runs a program that is in the shared library.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use libloading::Library;

pub fn run(program: &str) -> ExitCode {
    match load(program) {
        Ok(main) => main(),
        Err(error) => {
            // With standard error gone, there is nowhere left to complain.
            let _ = writeln!(io::stderr(), "{program}: {error}");
            // A window has no terminal there, and starting it inside the zip file is an easy mistake.
            #[cfg(windows)]
            if program != "llk" {
                rfd::MessageDialog::new().set_title(program).set_description(error.to_string()).show();
            }
            ExitCode::FAILURE
        }
    }
}

#[expect(unsafe_code, reason = "loading a library is unsafe")]
fn load(program: &str) -> Result<fn() -> ExitCode, Box<dyn Error>> {
    let (path, function) = (find_library()?, format!("run_{}", program.replace('-', "_")));
    // SAFETY: the library is ours. It is leaked because its threads may run until the process ends.
    let library = Box::leak(Box::new(unsafe { Library::new(path) }?));
    // SAFETY: lib.rs gives each function this type, and one compiler builds both sides.
    Ok(*unsafe { library.get(function.as_bytes()) }?)
}

/// It is beside the launcher, or where the Debian package puts it.
fn find_library() -> Result<PathBuf, Box<dyn Error>> {
    let name = format!("{DLL_PREFIX}llk_programs{DLL_SUFFIX}");
    let launcher = std::env::current_exe()?;
    // The user may have started a link to the launcher.
    let launcher = launcher.canonicalize().unwrap_or(launcher);
    let places = [launcher.with_file_name(&name), launcher.with_file_name("../lib/lianliankan").join(&name)];
    let found = places.into_iter().find(|place| place.is_file());
    found.ok_or_else(|| format!("{name} is missing. Unpack the whole download, and keep its files together.").into())
}
