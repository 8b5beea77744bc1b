"""Installs the three engines from Debian's packages, or says how to."""

import os
import shutil
import subprocess
import sys

PACKAGES = [
    "firefox-esr",
    "fonts-noto-cjk",
    "python3-pyqt6.qtwebengine",
    "webkit2gtk-driver",
    "xvfb",
]


def is_installed(package):
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True, text=True).stdout == "installed"


def main():
    if not shutil.which("dpkg-query"):
        sys.exit("The other engines come from Debian 12. Run this there, or in a container of it.")
    if not (missing := [package for package in PACKAGES if not is_installed(package)]):
        return
    if os.geteuid() != 0:
        sys.exit(f"Install the other engines first: sudo apt-get install {' '.join(missing)}")
    quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(["apt-get", "install", "-y", "-qq", *missing], check=True, env=quietly)


if __name__ == "__main__":
    main()
