#!/usr/bin/env python3
"""Reads what opt printed, and writes FileCheck lines for it that hold however values are named or numbered.

Usage: opt FILE --PASS | test/write_checks.py [PREFIX]
"""

import re
import sys
from collections.abc import Iterable, Iterator

# A string comes first, so that nothing in it is taken for a name.
PIECE = re.compile(r'"(?:\\.|[^"\\])*"|[%^][\w$.-]*[\w$]|#(?:map|set|loc)\d*\b|\[\[|\{\{')
FUNCTION = re.compile(r"^\s*[\w.]*func\b[^@]*@(?:[\w$.]+|\"[^\"]*\")")


class Names:
    """The FileCheck variable of each value, block and alias in scope."""

    def __init__(self) -> None:
        self.variables: dict[str, str] = {}
        self.taken: set[str] = set()
        self.depths: dict[str, int] = {}

    def leave(self, depth: int) -> None:
        """Forgets what was defined deeper than a line, since a later region may reuse the names."""
        self.variables = {name: v for name, v in self.variables.items() if self.depths[name] <= depth}

    def start_function(self) -> None:
        self.taken = set(self.variables.values())

    def pattern(self, name: str, depth: int) -> str:
        if name in self.variables:
            return f"{name[0]}[[{self.variables[name]}]]"
        stem = re.sub(r"\W", "_", name[1:]).upper()
        variable = stem if stem[0].isalpha() else "V" + stem
        while variable in self.taken:
            variable += "_"
        self.variables[name], self.depths[name] = variable, depth
        self.taken.add(variable)
        return f"{name[0]}[[{variable}:[-$._[:alnum:]]+]]"


def literal(text: str) -> str:
    return re.sub(r"\[\[|\{\{", lambda m: "{{" + f"[{m[0][0]}]" * 2 + "}}", text)


def capture(line: str, names: Names, depth: int) -> str:
    # The results of an op belong to its block; the other new names on its line, to its regions.
    results = re.match(r"\s*(?:[%#][^=(]*=)?", line)
    results_end = results.end() if results else 0

    def replace(match: re.Match[str]) -> str:
        if len(match[0]) > 1 and match[0][0] in "%^#":
            is_outer = match.start() < results_end or not line.rstrip().endswith(("{", ":"))
            return names.pattern(match[0], depth if is_outer else depth + 1)
        return literal(match[0])

    return PIECE.sub(replace, line).strip()


def checks(lines: Iterable[str], prefix: str) -> Iterator[str]:
    names, directive = Names(), ""
    for line in lines:
        depth = (len(line) - len(line.lstrip())) // 2
        if not line.strip() or line.startswith("// -----"):
            names, directive = Names(), ""
            continue
        line = re.sub(r"  // (pred|no pred|\d+ preds).*", "", line)
        names.leave(depth + line.lstrip().startswith("^"))
        if label := FUNCTION.match(line):
            names.start_function()
            yield f"// {prefix}-LABEL: {literal(label[0].strip())}"
            line, directive = line[label.end() :], "-SAME"
            depth += not line.rstrip().endswith("{")
        yield f"// {prefix}{directive}: {capture(line, names, depth)}"
        directive = "-NEXT"


if __name__ == "__main__":
    print("\n".join(checks(sys.stdin, sys.argv[1] if len(sys.argv) > 1 else "CHECK")))
