"""Vector PDF: one labyrinth on a page, or a book of puzzles.

ReportLab is slow to load, so only `document` and `fonts` import it, and they are imported late.
"""
