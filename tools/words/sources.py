"""The pinned packages that the word lists come from: fetching, checking and crediting them."""

import hashlib
import io
import shlex
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal


class BuildError(Exception):
    """A problem that the person running the build can put right."""


@dataclass(frozen=True)
class Source:
    registry: Literal["Debian", "npm", "PyPI"]
    name: str
    version: str
    sha256: str
    licence_path: str
    credit: str
    wheel_tag: str = "py3-none-any"

    @property
    def archive_name(self) -> str:
        """The name that the registry's client gives the download."""
        if self.registry == "npm":
            return f"{self.name}-{self.version}.tgz"
        if self.registry == "PyPI":
            return f"{self.name.replace('-', '_')}-{self.version}-{self.wheel_tag}.whl"
        return f"{self.name}_{self.version.replace(':', '%3a')}_all.deb"

    @property
    def download_command(self) -> list[str]:
        if self.registry == "npm":
            return ["npm", "pack", "--ignore-scripts", f"{self.name}@{self.version}"]
        if self.registry == "PyPI":
            return [sys.executable, "-m", "pip", "download", "--no-deps", f"{self.name}=={self.version}"]
        return ["apt-get", "download", f"{self.name}={self.version}"]


SCOWL = Source(
    registry="Debian",
    name="scowl",
    version="2020.12.07-2",
    sha256="de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
    licence_path="usr/share/doc/scowl/copyright",
    credit="SCOWL, by Kevin Atkinson and others. Gives words and how common they are.",
)
WORD_LIST = Source(
    registry="npm",
    name="word-list",
    version="4.1.0",
    sha256="c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb",
    licence_path="package/license",
    credit="By Sindre Sorhus. Gives accepted guesses.",
)
WORDNET = Source(
    registry="Debian",
    name="wordnet-base",
    version="1:3.0-37",
    sha256="61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
    licence_path="usr/share/doc/wordnet-base/copyright",
    credit=(
        "WordNet 3.0, by Princeton University. Tells base words from inflections and names.\n"
        "The meanings are its glosses, selected and shortened, with some replaced by Guildle's own."
    ),
)
CUSS = Source(
    registry="npm",
    name="cuss",
    version="2.2.0",
    sha256="66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f",
    licence_path="package/license",
    credit="By Titus Wormer. Flags offensive words.",
)
NAUGHTY_WORDS = Source(
    registry="npm",
    name="naughty-words",
    version="1.2.0",
    sha256="c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e",
    licence_path="package/LICENSE",
    credit=(
        "The List of Dirty, Naughty, Obscene, and Otherwise Bad Words, (c) 2012-2020 Shutterstock, Inc.\n"
        "https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words\n"
        "Licensed under CC BY 4.0. Flags offensive words; Guildle adds to and overrules its entries."
    ),
)
SPELLCHECKER = Source(
    registry="PyPI",
    name="pyspellchecker",
    version="0.9.1",
    sha256="c79b144b4bad20024bf489ad3ffd96b76f3f53439e9fa59ac607896352852f3d",
    licence_path="pyspellchecker-0.9.1.dist-info/licenses/LICENSE",
    credit="By Tyler Barrus. Its counts of words in subtitles help to choose the familiar words.",
)
WORDFREQ = Source(
    registry="PyPI",
    name="wordfreq",
    version="3.1.1",
    sha256="4b1c6ecffc6198be3396d5cf871c4423ca71c907c231348d352dd54d62b97473",
    licence_path="wordfreq-3.1.1.dist-info/LICENSE.txt",
    credit=(
        "By Robyn Speer, https://github.com/rspeer/wordfreq. Shows which words people write.\n"
        "Its data is under CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/\n"
        "The extra-N.txt files in this folder are a modified selection, under that licence too.\n"
        "It draws on Wikipedia, Google Books Ngrams (http://books.google.com/ngrams), the Leeds Internet\n"
        "Corpus, ParaCrawl, OpenSubtitles by way of OPUS, and the SUBTLEX lists of Marc Brysbaert and\n"
        "others, which are freely available data. The licence below is that of its code."
    ),
)
SPACY_LOOKUPS = Source(
    registry="PyPI",
    name="spacy-lookups-data",
    version="1.0.5",
    sha256="466f21f087e4144bc93800679437ec5a17be7d0888734b1ba880b3ecb0978bc6",
    licence_path="spacy_lookups_data-1.0.5.dist-info/LICENSE",
    credit="By ExplosionAI. Its frequencies of English words show which ones people write online.",
    wheel_tag="py2.py3-none-any",
)
SOURCES = (SCOWL, WORD_LIST, WORDNET, CUSS, NAUGHTY_WORDS, SPELLCHECKER, SPACY_LOOKUPS)

Package = Mapping[str, bytes]
"""The files in a source's archive, by path."""


def load(source: Source, folder: Path) -> Package:
    """Read a source's archive from `folder`, downloading it there first if it is missing."""
    archive = folder / source.archive_name
    if not archive.exists():
        _run(source.download_command, folder)
    content = archive.read_bytes()
    digest = hashlib.sha256(content).hexdigest()
    if digest != source.sha256:
        raise BuildError(f"{archive} has SHA-256 {digest}, but {source.sha256} is pinned")
    if source.registry == "PyPI":
        with zipfile.ZipFile(archive) as wheel:
            return {name: wheel.read(name) for name in wheel.namelist()}
    if source.registry == "Debian":
        content = _run(["dpkg-deb", "--fsys-tarfile", archive.name], folder)
    with tarfile.open(fileobj=io.BytesIO(content)) as tar:
        return {
            member.name.removeprefix("./"): file.read()
            for member in tar
            if member.isfile() and (file := tar.extractfile(member))
        }


def notices(packages: Mapping[Source, Package], contents: str = "word lists and meanings") -> str:
    """Every source's credit and its licence, word for word."""
    rule = "=" * 79
    sections = [
        f"Guildle's {contents} are selected, merged and relabelled from the packages below.\n"
        "The corrections made on top of them are model-labelled.\n"
        "This file is written by tools/build_words.py."
    ]
    for source, package in packages.items():
        title = f"{source.name} {source.version} ({source.registry})"
        sections.append(f"{rule}\n{title}\n{source.credit}\n{rule}")
        sections.append(package[source.licence_path].decode().strip())
    return "\n\n".join(sections) + "\n"


def _run(command: list[str], folder: Path) -> bytes:
    try:
        return subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout
    except FileNotFoundError as error:
        raise BuildError(f"{command[0]} is needed but is not installed") from error
    except subprocess.CalledProcessError as error:
        reason = error.stderr.decode(errors="replace").strip()
        raise BuildError(f"`{shlex.join(command)}` failed:\n{reason}") from error
