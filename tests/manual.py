"""Running the code of a page of the manual.

A page's `python` blocks run in order, as one program in the current folder. An `output` block holds
what the block before it prints.
"""

import re
import sys
import types

FENCE = re.compile(r"^( *)```(\w*)[^\n]*\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
NEEDS_GL = re.compile(r"rgb_array|Offscreen")


def blocks_of(text):
    """Each block's language, its text, and how many lines of the page come before that."""
    for fence in FENCE.finditer(text):
        body = re.sub(f"(?m)^{fence[1]}", "", fence[3])
        yield fence[2], body, text.count("\n", 0, fence.start(3))


def run_page(name, text, request):
    capsys = request.getfixturevalue("capsys")
    program = types.ModuleType("manual_page")
    # Registered, so that its functions pickle.
    request.getfixturevalue("monkeypatch").setitem(sys.modules, program.__name__, program)
    printed = None
    for language, body, line in blocks_of(text):
        if language == "python":
            if NEEDS_GL.search(body):
                request.getfixturevalue("gl")
            # Padded, so that a traceback gives the line of the page.
            exec(compile("\n" * line + body, name, "exec"), vars(program))
            printed = capsys.readouterr().out
        elif language == "output":
            assert printed == body, f"{name}, line {line}:\n{printed}"
    assert printed is not None
    return program
