"""Runs the examples of each page, in order, in an empty folder.

A block is written to a file if its first line is a comment with the file's name, or its fence says
title="NAME". Other `python` and `sh` blocks are run, unless the fence says no-run. `exit=N`
expects that status.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from support.programs import REPOSITORY

PAGES = [*sorted(REPOSITORY.glob("README*.md")), *sorted(REPOSITORY.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def blocks(page):
    return [token for token in tokens(page) if token.type == "fence"]


def is_run(block):
    return (
        block.info.split()[:1] in (["python"], ["sh"])
        and "no-run" not in block.info
        and not file_name(block)
    )


def file_name(block):
    named = re.search(r'title="(.+?)"', block.info) or re.match(
        r"(?:#|//) ([\w./-]+\.\w+)\n", block.content
    )
    return named and named[1]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(map(is_run, blocks(page)))], ids=lambda page: page.name
)
def test_examples_run(page, write):
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    }
    for block in blocks(page):
        if name := file_name(block):
            write(name, block.content)
        elif is_run(block):
            is_python = block.info.startswith("python")
            command = (
                [sys.executable, write("example.py", block.content)]
                if is_python
                else ["bash", "-ec", block.content]
            )
            finished = subprocess.run(command, env=environment, capture_output=True, text=True)
            expected = int(found[1]) if (found := re.search(r"exit=(\d+)", block.info)) else 0
            assert finished.returncode == expected, (
                f"line {block.map[0] + 1}:\n{finished.stdout}\n{finished.stderr}"
            )


def anchors(page):
    found = tokens(page)
    headings = (
        found[index + 1].content
        for index, token in enumerate(found)
        if token.type == "heading_open"
    )
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    inline = (child for token in tokens(page) for child in token.children or ())
    for link in filter(None, (child.attrGet("href") or child.attrGet("src") for child in inline)):
        if "://" not in link:
            file, _, anchor = link.partition("#")
            target = page.parent / file if file else page
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = (REPOSITORY / "README.md").read_text(encoding="utf-8")
    assert [
        page.name for page in REPOSITORY.glob("docs/*.md") if f"(docs/{page.name})" not in readme
    ] == []


def test_the_architecture_page_matches_the_folders():
    described = set(
        re.findall(r"^\| `(\w+)/`", (REPOSITORY / "docs/architecture.md").read_text(), re.MULTILINE)
    )
    assert described == {
        folder.name for folder in (REPOSITORY / "src/nilai").glob("[a-z]*/") if folder.is_dir()
    }
