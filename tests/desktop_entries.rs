//! The script that adds the programs to the application menu.
#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used)]

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

#[test]
fn exec_is_escaped_as_the_desktop_entry_spec_says() {
    let cases = [
        ("a b", "", "a b"),
        (r#"a"b'c"#, "", r#"a\\"b'c"#),
        ("$a`b", "", r"\\$a\\`b"),
        (r"a\b", "", r"a\\\\b"),
        ("100%f", "env ", "100%%f"),
    ];
    for (name, launcher, escaped) in cases {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join(name);
        fs::create_dir(&folder).unwrap();
        symlink(env!("CARGO_BIN_EXE_llk-player"), folder.join("llk-player")).unwrap();
        symlink(env!("CARGO_BIN_EXE_llk-editor"), folder.join("llk-editor")).unwrap();
        let done = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/crates/bin/packaging/install-desktop-entries"))
            .env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()))
            .env("XDG_DATA_HOME", home.path())
            .output()
            .unwrap();
        assert!(done.status.success(), "{done:?}");
        for program in ["llk-player", "llk-editor"] {
            let entry = fs::read_to_string(home.path().join(format!("applications/{program}.desktop"))).unwrap();
            let expected = format!("Exec={launcher}\"{}/{escaped}/{program}\" %f", home.path().display());
            assert!(entry.lines().any(|line| line == expected), "{expected} is not in {entry}");
        }
    }
}
