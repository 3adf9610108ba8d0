"""MkDocs hooks: adds the README and the pages that docgen writes, and highlights MLIR."""

import subprocess
import tempfile
from pathlib import Path
from typing import ClassVar

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from pygments import lexers, token
from pygments.lexer import RegexLexer

SECTIONS = {"Patterns": "patterns", "Dialects": "dialects", "Passes": "passes"}
UNSEARCHED = "---\nsearch: {exclude: true}\n---\n"


class MlirLexer(RegexLexer):
    """Pygments has no lexer for MLIR."""

    name = "MLIR"
    tokens: ClassVar = {
        "root": [
            (r"//.*", token.Comment),
            (r'"(\\.|[^"\\\n])*"', token.String),
            (r"[%^][\w$.#]+", token.Name.Variable),
            (r"@[\w$.]+", token.Name.Function),
            (r"[#!][\w$.]+", token.Name.Constant),
            (r"(tensor|memref|vector|index|[su]?i\d+|b?f\d+\w*)\b", token.Keyword.Type),
            (r"[a-z]\w*(\.\w+)+", token.Keyword),
            (r"0x[\da-fA-F]{4,}\b|\d+(\.\d*(e[-+]?\d+)?)?", token.Number),
            (r"(?<=[\d?\]])x", token.Punctuation),
            (r"\w+|\s+|.", token.Text),
        ]
    }


def on_config(config: MkDocsConfig) -> None:
    lexers.LEXERS["MlirLexer"] = (__name__, MlirLexer.name, ("mlir",), (), ())
    lexers._lexer_cache[MlirLexer.name] = MlirLexer


def generate_pages() -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        if subprocess.run(["docgen", "--tests=test", "--fixtures=test/fixtures", "-o", folder], check=False).returncode:
            raise PluginError("docgen failed")
        return {path.relative_to(folder).as_posix(): path.read_text() for path in sorted(Path(folder).rglob("*.md"))}


def on_files(files: Files, config: MkDocsConfig) -> None:
    pages = generate_pages()
    for title, folder in SECTIONS.items():
        config.nav.insert(-1, {title: sorted((p for p in pages if p.startswith(folder)), key=index_first)})
    pages["index.md"] = Path("README.md").read_text().replace("](docs/", "](")
    for path, text in pages.items():
        files.append(File.generated(config, path, content=UNSEARCHED + text if path.startswith("fixtures") else text))


def index_first(path: str) -> tuple[bool, str]:
    return Path(path).stem != "index", path.removesuffix(".md")
