//! Embeds every file under `levels/`, so that adding a level needs no change to the code.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        files.extend(if path.is_dir() { files_under(&path)? } else { vec![path] });
    }
    files.sort();
    Ok(files)
}

fn main() -> Result<(), Box<dyn Error>> {
    // The web page's crate shares this script, and lies below the root.
    let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let levels =
        package.ancestors().map(|folder| folder.join("levels")).find(|levels| levels.is_dir()).ok_or("no levels")?;
    println!("cargo::rerun-if-changed={}", levels.display());
    let mut entries = String::new();
    for path in files_under(&levels)?.iter().filter(|path| path.extension().is_some_and(|extension| extension == "ron"))
    {
        let name = path.strip_prefix(&levels)?.to_string_lossy().replace('\\', "/");
        entries += &format!("({name:?}, {:?}),\n", fs::read_to_string(path)?);
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("levels.rs"), format!("&[\n{entries}]"))?)
}
