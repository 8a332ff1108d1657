"""Installs packages of conda-forge into a folder: `install_conda.py FOLDER SPEC...`."""

import asyncio
import os
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve


async def install_packages(folder: Path, specs: list[str]) -> None:
    """Solves for this machine, then downloads and unpacks with a progress bar."""
    packages = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
    await install(packages, folder)


if __name__ == "__main__":
    asyncio.run(install_packages(Path(sys.argv[1]).resolve(), sys.argv[2:]))
    # Now and then rattler crashes the process while Python is shutting down.
    os._exit(0)
