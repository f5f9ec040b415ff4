"""The hooks through which pip builds the module (PEP 517).

Like the rest of the build, they use the system's CMake and libraries and download nothing. The
variable CMAKE_ARGS may hold further arguments for CMake.
"""

import base64
import hashlib
import os
import re
import shlex
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path

VERSION = re.findall(r"project\(Tilewright VERSION (\S+)", Path("CMakeLists.txt").read_text())[0]
NAME = f"tilewright-{VERSION}"
METADATA = f"""\
Metadata-Version: 2.1
Name: tilewright
Version: {VERSION}
Summary: Grid games to step from Python, for search and learning
Requires-Python: >=3.9
Requires-Dist: numpy
"""


def build_package() -> dict[str, bytes]:
    """Returns the package's files by their paths in a wheel."""
    with tempfile.TemporaryDirectory() as build:
        subprocess.run(["cmake", "-S", ".", "-B", build, "-G", "Ninja", "-DTILEWRIGHT_PYTHON=ON",
                        f"-DPython3_EXECUTABLE={sys.executable}",
                        *shlex.split(os.environ.get("CMAKE_ARGS", ""))], check=True)
        subprocess.run(["cmake", "--build", build, "--target", "python"], check=True)
        return {f"tilewright/{path.name}": path.read_bytes()
                for path in sorted(Path(build, "python/tilewright").iterdir())}


def record_line(path: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    return f"{path},sha256={digest},{len(content)}\n"


def build_wheel(wheel_directory: str, config_settings: object = None,
                metadata_directory: object = None) -> str:
    python = f"cp{sys.version_info.major}{sys.version_info.minor}"
    tag = f"{python}-{python}{sys.abiflags}-{re.sub('[-.]', '_', sysconfig.get_platform())}"
    info = f"{NAME}.dist-info"
    files = build_package()
    files[f"{info}/LICENSE"] = Path("LICENSE").read_bytes()
    files[f"{info}/METADATA"] = METADATA.encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    record = "".join(record_line(*file) for file in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    name = f"{NAME}-{tag}.whl"
    with zipfile.ZipFile(Path(wheel_directory, name), "w", zipfile.ZIP_DEFLATED) as wheel:
        for path, content in files.items():
            wheel.writestr(path, content)
    return name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    name = f"{NAME}.tar.gz"
    subprocess.run(["git", "archive", f"--prefix={NAME}/", f"--output={sdist_directory}/{name}",
                    f"--add-virtual-file={NAME}/PKG-INFO:{METADATA}", "HEAD"], check=True)
    return name
