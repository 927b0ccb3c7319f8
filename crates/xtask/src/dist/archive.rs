//! Files in memory, and archives of them.

use std::io::{Cursor, Write};
use std::time::UNIX_EPOCH;

use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub struct Entry {
    /// With `/` between its parts, on every system.
    pub path: String,
    pub bytes: Vec<u8>,
    mode: u32,
}

impl Entry {
    pub fn file(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into(), mode: 0o644 }
    }

    pub fn program(path: String, bytes: Vec<u8>) -> Self {
        Self { path, bytes, mode: 0o755 }
    }
}

pub fn zip(entries: &[Entry]) -> anyhow::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for entry in entries {
        zip.start_file(&entry.path, SimpleFileOptions::default().unix_permissions(entry.mode))?;
        zip.write_all(&entry.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn tar_gz(entries: &[Entry]) -> anyhow::Result<Vec<u8>> {
    let now = UNIX_EPOCH.elapsed()?.as_secs();
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for entry in entries {
        let mut header = tar::Header::new_gnu();
        header.set_mode(entry.mode);
        header.set_size(entry.bytes.len() as u64);
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(now);
        tar.append_data(&mut header, &entry.path, &entry.bytes[..])?;
    }
    Ok(tar.into_inner()?.finish()?)
}
