"""The font of PDFs and of labels in PNGs, with its licence."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("reportlab", includes=["fonts/Vera*", "fonts/*vera*"])
