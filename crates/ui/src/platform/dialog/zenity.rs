//! The file dialog of a Linux desktop that has no portal. rfd would start zenity too, but with no title or parent.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::request::{FilterNames, Mode, Request};

/// Between the names of several files: a control character, which names do not have.
const SEPARATOR: u8 = 0x1f;

/// Whether the desktop has a portal that chooses files. This waits for the session bus.
pub fn has_portal() -> bool {
    let ask = async {
        let bus = zbus::Connection::session().await?;
        let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let property = ("org.freedesktop.portal.FileChooser", "version");
        bus.call_method(Some(name), path, Some("org.freedesktop.DBus.Properties"), "Get", &property).await
    };
    pollster::block_on(ask).is_ok()
}

pub enum Answer {
    Chosen(Vec<PathBuf>),
    Cancelled,
    Failed,
}

/// Waits for the answer. `parent` is an X11 window.
pub fn ask(request: &Request, filters: &FilterNames, parent: Option<u64>) -> Answer {
    let mut zenity = Command::new("zenity");
    zenity.args(["--file-selection", &format!("--title={}", request.title)]);
    zenity.args(parent.map(|window| format!("--attach={window}")));
    let filter = |name: &str, extensions: &[&str]| {
        let patterns: Vec<_> =
            extensions.iter().map(|ending| format!("*.{ending} *.{}", ending.to_uppercase())).collect();
        format!("--file-filter={name} | {}", patterns.join(" "))
    };
    let mut name = "";
    match &request.mode {
        Mode::Open(extensions) | Mode::OpenMany(extensions) => {
            zenity.args([filter(&filters.wanted, extensions), format!("--file-filter={} | *", filters.all)])
        }
        Mode::Folder => zenity.arg("--directory"),
        Mode::Save { name: suggested, extension } => {
            name = suggested;
            zenity.args(["--save", "--confirm-overwrite", &filter(&extension.to_uppercase(), &[extension])])
        }
    };
    if matches!(request.mode, Mode::OpenMany(_)) {
        zenity.args(["--multiple", &format!("--separator={}", char::from(SEPARATOR))]);
    }
    zenity.arg("--filename").arg(request.folder.join(name));
    let Ok(mut output) = zenity.stderr(Stdio::null()).output() else { return Answer::Failed };
    output.stdout.pop_if(|byte| *byte == b'\n');
    match output.status.code() {
        Some(0) if !output.stdout.is_empty() => {
            let paths = output.stdout.split(|&byte| byte == SEPARATOR);
            Answer::Chosen(paths.map(|path| OsString::from_vec(path.to_vec()).into()).collect())
        }
        Some(0 | 1) => Answer::Cancelled,
        _ => Answer::Failed,
    }
}
