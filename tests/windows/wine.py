"""The Windows programs under Wine, on a private X display."""

from __future__ import annotations

import subprocess
from pathlib import Path

from desktop import Desktop, wait_for

# Rust's standard library gets random numbers from this part of Windows 10, which Wine 8 lacks.
PROCESS_PRNG = """
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
"""


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine(Desktop):
    def __init__(self, screen: Desktop) -> None:
        super().__init__(screen.programs, screen.home, screen.env["DISPLAY"], screen.cleanup)
        prefix = self.home / "wine"
        self.env |= {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder="}
        # This ends the server of this prefix, and no other.
        self.cleanup.callback(subprocess.run, ["wineserver", "--kill"], env=self.env)
        subprocess.run(["wineboot", "--init"], env=self.env, check=True, stderr=subprocess.DEVNULL)
        library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-o", library, "-x", "c", "-", "-ladvapi32"]
        subprocess.run(compiler, input=PROCESS_PRNG, text=True, check=True)
        self.data = next(prefix.glob("drive_c/users/*/AppData/Roaming")) / "lianliankan"
        # Wine reports the light theme, and the tests know the colours of the dark one.
        self.data.mkdir()
        (self.data / "settings.ron").write_text("(version: 1, data: (theme: Dark))")

    def start(self, program: str, *args: str, **env: str) -> subprocess.Popen[bytes]:
        command = ["wine", self.programs / f"{program}.exe", *args]
        process = subprocess.Popen(command, env=self.env | env, cwd=self.home)
        self.cleanup.callback(process.wait)
        self.cleanup.callback(process.kill)
        return process
