"""Installs conda-forge's CPU build of libtorch into the folder given, with any packages after it.

The version is the one that the `tch` crate in Cargo.toml was generated for.
"""

import asyncio
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve

SPEC = "libtorch ==2.13.0 cpu_*"


async def install_libtorch(folder: Path, extras: list[str]) -> None:
    """Solves for this machine, then downloads and unpacks with a progress bar."""
    specs = [SPEC, *extras]
    packages = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
    await install(packages, folder)


if __name__ == "__main__":
    asyncio.run(install_libtorch(Path(sys.argv[1]).resolve(), sys.argv[2:]))
