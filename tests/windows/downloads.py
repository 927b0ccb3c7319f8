#!/usr/bin/env python3
"""Uses what `cargo xtask dist` built on Linux. Usage: downloads.py target/dist [TEST...]

It installs the .deb and removes it again, so it runs as root or with sudo, on Debian or Ubuntu.
Needs what run.py needs, and says what else it lacks.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import run
from desktop import Desktop, desktop, wait_for
from run import HEART, paint_heart, saved_rows, shows_dialog, win_by_hints
from weston import Weston
from wine import Wine, windows_path

NEEDED = "wine weston gcc-mingw-w64-x86-64 icoutils desktop-file-utils shared-mime-info libglib2.0-bin".split()
PROGRAMS = ["llk", "llk-editor", "llk-player"]
LINUX_LIBRARY, WINDOWS_LIBRARY = "libllk_programs.so", "llk_programs.dll"
LINUX_FILES = [*PROGRAMS, LINUX_LIBRARY]
WINDOWS_FILES = [*(f"{program}.exe" for program in PROGRAMS), WINDOWS_LIBRARY]
MOST_BYTES = 25_000_000
LEVEL_TYPE = "application/x-lianliankan-level"
# Each is a part of Windows 10, as is every api-ms-win-core-*.
WINDOWS_LIBRARIES = """advapi32 bcryptprimitives combase dwmapi dwrite gdi32 imm32 kernel32 mmdevapi msvcrt ntdll ole32
    oleaut32 opengl32 propsys rpcrt4 shell32 uiautomationcore user32 userenv uxtheme ws2_32""".split()
# Words from the licence of the tile pictures, the icons, three fonts, the mahjong faces, and crates.
NOTICES = ["Creative Commons Attribution 4.0", "ISC License", "UBUNTU FONT LICENCE", "BITSTREAM VERA LICENSE"]
NOTICES += ["SIL OPEN FONT LICENSE", "FluffyStuff", "Mozilla Public License", "\neframe ", "\nwasm-bindgen "]


def output(*command: str | Path, env: dict[str, str] | None = None) -> str:
    return subprocess.check_output(command, text=True, env=env)


def as_root(*command: str | Path) -> None:
    output(*([] if os.getuid() == 0 else ["sudo"]), *command)


def the_one(folder: Path, pattern: str) -> Path:
    found = list(folder.glob(pattern))
    assert len(found) == 1, f"{folder} has {len(found)} of {pattern}"
    return found[0]


def check_notices(path: Path) -> None:
    text = path.read_text()
    assert not (missing := [words for words in NOTICES if words not in text]), f"{path} lacks {missing}"


def download(folder: Path, pattern: str) -> Path:
    path = the_one(folder, pattern)
    assert path.stat().st_size <= MOST_BYTES, f"{path} has {path.stat().st_size} bytes"
    return path


def unpack(screen: Desktop, archive: Path, files: list[str]) -> None:
    shutil.unpack_archive(archive, screen.home / "unpacked")
    screen.programs = the_one(screen.home / "unpacked", "*")
    expected = {"README.txt", "LICENSE.txt", "NOTICES.txt", *files}
    assert {path.name for path in screen.programs.iterdir()} == expected
    check_notices(screen.programs / "NOTICES.txt")


def export(screen: Desktop, level: str) -> None:
    """No page lies beside the programs, so this needs the one that is built in."""
    assert screen.start("llk", "check", level).wait(60) == 0
    assert screen.start("llk", "export", level, "-o", "page.html").wait(60) == 0
    page = (screen.home / "page.html").read_text()
    assert 1_000_000 < len(page) <= 6_000_000, len(page)
    assert re.search(r'<script id="cargo"[^>]*>[^<]', page), "the page holds no level"


def install(screen: Desktop, downloads: Path) -> None:
    status = subprocess.run(["dpkg", "--status", "lianliankan"], capture_output=True)
    assert status.returncode != 0, "lianliankan is installed already, and this would remove it"
    screen.cleanup.callback(as_root, "dpkg", "--purge", "lianliankan")
    as_root("dpkg", "--install", download(downloads, "*.deb"))
    screen.programs = Path("/usr/bin")


def deb_does_the_main_job(screen: Desktop, downloads: Path) -> None:
    install(screen, downloads)
    run.design_save_and_win(screen)
    export(screen, "heart.ron")


def deb_declares_its_libraries(screen: Desktop, downloads: Path) -> None:
    """Whether a library is linked or opened while running, the program holds its name."""
    install(screen, downloads)
    declared = re.findall(r"lib[^\s,]+", output("dpkg-query", "--show", "--showformat=${Depends}", "lianliankan"))
    provided = {Path(file).name for file in output("dpkg", "--listfiles", *declared).splitlines()}
    for program in [*(screen.programs / name for name in PROGRAMS), Path("/usr/lib/lianliankan", LINUX_LIBRARY)]:
        named = set(re.findall(rb"lib(?:(?!lib)[\w-]){1,20}\.so\.\d", program.read_bytes()))
        assert b"libc.so.6" in named
        assert not (missing := {name.decode() for name in named} - provided), f"{program} needs {missing}"


def deb_joins_the_desktop(screen: Desktop, downloads: Path) -> None:
    install(screen, downloads)
    check_notices(Path("/usr/share/doc/lianliankan/copyright"))
    offered = output("gio", "mime", LEVEL_TYPE, env=screen.env)
    for program in ("llk-editor", "llk-player"):
        assert output("desktop-file-validate", f"/usr/share/applications/{program}.desktop") == ""
        assert Path(f"/usr/share/icons/hicolor/128x128/apps/{program}.png").exists()
        assert f"{program}.desktop" in offered, offered

    def is_level(path: Path) -> bool:
        return LEVEL_TYPE in output("gio", "info", "--attributes=standard::content-type", path, env=screen.env)

    levels = sorted(Path(__file__).resolve().parents[2].glob("levels/*/*.ron"))
    assert levels and all(map(is_level, levels))
    output("/usr/bin/llk", "pack", *levels[:2], "-o", pack := screen.home / "pack.ron")
    assert is_level(pack)
    (other := screen.home / "other.ron").write_text("Config(width: 3)")
    assert not is_level(other)

    complete = 'COMP_WORDS=(llk exp); COMP_CWORD=1; _llk llk exp llk; echo "${COMPREPLY[@]}"'
    assert output("bash", "-c", f"source /usr/share/bash-completion/completions/llk; {complete}") == "export\n"
    for script in ("fish/vendor_completions.d/llk.fish", "zsh/vendor-completions/_llk"):
        assert "export" in Path("/usr/share", script).read_text()


def archive_works_through_a_link_and_misses_its_library(screen: Desktop, downloads: Path) -> None:
    unpack(screen, download(downloads, "*-linux-*.tar.gz"), LINUX_FILES)
    (link := screen.home / "link").symlink_to(screen.programs / "llk")
    assert output(link, "--version").startswith("llk ")
    assert subprocess.run([link, "check", screen.home / "missing.ron"], capture_output=True).returncode == 1
    (screen.programs / LINUX_LIBRARY).unlink()
    alone = subprocess.run([link, "--version"], capture_output=True, text=True)
    assert alone.returncode == 1 and f"{LINUX_LIBRARY} is missing" in alone.stderr, alone


def windows_needs_no_foreign_dll_and_has_icons(screen: Desktop, downloads: Path) -> None:
    unpack(screen, download(downloads, "*-windows-*.zip"), WINDOWS_FILES)
    for file in WINDOWS_FILES:
        path = screen.programs / file
        imports = re.findall(r"DLL Name: (.+)\.dll", output("x86_64-w64-mingw32-objdump", "-p", path))
        foreign = [name for name in imports if name.lower() not in WINDOWS_LIBRARIES and "api-ms-win-core-" not in name]
        assert imports and not foreign, f"{file} needs {foreign}"
    for program in PROGRAMS:
        path = screen.programs / f"{program}.exe"
        assert "type=group_icon" in output("wrestool", "--list", path), program
        version = subprocess.check_output(["wrestool", "--extract", "--raw", "--type=version", path])
        assert "Lianliankan".encode("utf-16-le") in version, program


def under_wine(screen: Desktop, downloads: Path) -> Wine:
    unpack(screen, download(downloads, "*-windows-*.zip"), WINDOWS_FILES)
    return Wine(screen)


def wine_design_save_and_win(screen: Desktop, downloads: Path) -> None:
    screen, heart = under_wine(screen, downloads), screen.home / "heart.ron"
    editor = screen.start("llk-editor")
    paint_heart(screen)
    screen.key("ctrl+s")
    screen.focus("^Save the level$")
    screen.key("End", "shift+Home")
    screen.enter(windows_path(heart.with_suffix("")))
    screen.focus(r"heart\.ron ")
    assert saved_rows(heart) == HEART, heart.read_text()
    screen.key("ctrl+q")
    assert editor.wait(60) == 0

    screen.start("llk-player")
    screen.focus("Lianliankan")
    screen.key("ctrl+o")
    screen.focus("^Open")
    screen.enter(windows_path(heart))
    run.win_the_heart(screen, clock_above=110)
    export(screen, "heart.ron")


def wine_kill_and_recover(screen: Desktop, downloads: Path) -> None:
    run.kill_and_recover(under_wine(screen, downloads))


def under_weston(screen: Desktop, downloads: Path) -> Weston:
    unpack(screen, download(downloads, "*-linux-*.tar.gz"), LINUX_FILES)
    return Weston(screen)


def weston_edit_and_close(screen: Desktop, downloads: Path) -> None:
    screen, level = under_weston(screen, downloads), screen.home / "level.ron"
    level.write_text(f"Level(grid: {['.' * 16] * 9})".replace("'", '"'))
    editor = screen.start("llk-editor", str(level))
    wait_for("a title", screen.title_bar)
    wait_for("the editor", lambda: len(screen.look().points(run.DEALT_TILE)) > 100)
    screen.key("f")
    saved = wait_for("a title", screen.title_bar)
    screen.click((300, 400))
    wait_for("the verdict Solvable", lambda: run.says_solvable(screen))
    wait_for("the title to mark the change", lambda: screen.title_bar() not in (None, saved))
    screen.key("ctrl+s")
    wait_for("the title to lose its mark", lambda: screen.title_bar() == saved)
    assert saved_rows(level) == ["?" * 16] * 9
    screen.click(saved.close_button)
    assert editor.wait(60) == 0
    export(screen, "level.ron")


def weston_play_and_close(screen: Desktop, downloads: Path) -> None:
    screen = under_weston(screen, downloads)
    player = screen.start("llk-player")
    wait_for("the home screen", lambda: shows_dialog(screen))
    at_home = wait_for("a title", screen.title_bar)
    screen.key("Return")
    wait_for("the title to name the level", lambda: screen.title_bar() not in (None, at_home))
    wait_for("the home screen to go", lambda: not shows_dialog(screen))
    win_by_hints(screen, pairs=5, columns=4)
    screen.click(at_home.close_button)
    assert player.wait(60) == 0


TESTS = (
    deb_does_the_main_job,
    deb_declares_its_libraries,
    deb_joins_the_desktop,
    archive_works_through_a_link_and_misses_its_library,
    windows_needs_no_foreign_dll_and_has_icons,
    wine_design_save_and_win,
    wine_kill_and_recover,
    weston_edit_and_close,
    weston_play_and_close,
)


def main() -> int:
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= {test.__name__ for test in TESTS}:
        sys.exit(f"{__doc__}\nThe tests: {' '.join(test.__name__ for test in TESTS)}")
    if subprocess.run(["dpkg", "--status", *NEEDED], capture_output=True).returncode != 0:
        sys.exit(f"First: apt install {' '.join(NEEDED)}")
    downloads, failed = Path(sys.argv[1]).resolve(), 0
    tests = [test for test in TESTS if test.__name__ in sys.argv[2:] or not sys.argv[2:]]
    for test in tests:
        with tempfile.TemporaryDirectory() as home, desktop(downloads, Path(home)) as screen:
            try:
                test(screen, downloads)
                print(f"ok {test.__name__}", flush=True)
            except (AssertionError, subprocess.SubprocessError) as error:
                failed += 1
                screen.save_screenshot(picture := downloads.parent / f"{test.__name__}.png")
                print(f"FAILED {test.__name__}: {error}; see {picture}", flush=True)
    print(f"downloads: {len(tests) - failed} passed, {failed} failed")
    return min(failed, 1)


if __name__ == "__main__":
    sys.exit(main())
