"""The engine's own files, and what it imports by name."""

import sys

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("libjaeger", excludes=["**/__pycache__"])
hiddenimports = ["compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd"]
