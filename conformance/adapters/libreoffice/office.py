"""A private LibreOffice, with a profile of its own, and the connection to it."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import secrets
import shutil
import signal
from collections.abc import Iterator
from typing import Any

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException
from com.sun.star.io import IOException

from lifetime import INSTALLED, private_folder, program, start_server
from protocol import Refused

PIPE = f"csvtrip-{secrets.token_hex(16)}"
SAVED_PROFILE = INSTALLED / "profile"
FILTER = "Text - txt - csv (StarCalc)"


def _pipe_of_profile(url: str) -> str:
    """The pipe on which LibreOffice listens for a second start with the same profile."""
    digest = hashlib.md5(url.encode("utf-16-le"), usedforsecurity=False).digest()
    return "SingleOfficeIPC_" + "".join(f"{byte:x}" for byte in digest)


@functools.cache
def services() -> Any:
    """Starts LibreOffice on the first call."""
    profile = private_folder().resolve() / "profile"
    if SAVED_PROFILE.exists():
        shutil.copytree(SAVED_PROFILE, profile)
    url = uno.systemPathToFileUrl(str(profile))
    wrapper = ["bash", str(INSTALLED / "server.sh"), PIPE, _pipe_of_profile(url)]
    flags = ["--headless", "--norestore", f"-env:UserInstallation={url}"]
    local = uno.getComponentContext().ServiceManager
    resolver = local.createInstance("com.sun.star.bridge.UnoUrlResolver")
    return start_server(
        [*wrapper, program("soffice.bin"), *flags, f"--accept=pipe,name={PIPE};urp;"],
        lambda: resolver.resolve(f"uno:pipe,name={PIPE};urp;StarOffice.ServiceManager"),
        NoConnectException,
        stop_signal=signal.SIGTERM,
    )


def save_profile() -> None:
    """With no profile, LibreOffice makes one and then starts again."""
    services().createInstance("com.sun.star.configuration.ConfigurationProvider").flush()
    shutil.copytree(private_folder() / "profile", SAVED_PROFILE, ignore=lambda *_: [".lock"])


def version() -> str:
    provider = services().createInstance("com.sun.star.configuration.ConfigurationProvider")
    product = provider.createInstanceWithArguments(
        "com.sun.star.configuration.ConfigurationAccess",
        properties(nodepath="/org.openoffice.Setup/Product"),
    )
    return str(product.ooSetupVersionAboutBox)


def properties(**values: object) -> tuple[Any, ...]:
    return tuple(PropertyValue(Name=name, Value=value) for name, value in values.items())


def new_document() -> Any:
    """Has no window. Even a hidden one would treble the cost of opening a file."""
    return services().createInstance("com.sun.star.sheet.SpreadsheetDocument")


def saved(document: Any, tokens: str) -> bytes:
    path = private_folder() / "table.csv"
    with _filter_call():
        document.storeToURL(path.as_uri(), properties(FilterName=FILTER, FilterOptions=tokens))
    return path.read_bytes()


@contextlib.contextmanager
def opened(file: bytes, tokens: str | None) -> Iterator[Any]:
    path = private_folder() / "table.csv"
    path.write_bytes(file)
    options = {"FilterOptions": tokens} if tokens else {}
    document = new_document()
    try:
        with _filter_call():
            document.load(properties(URL=path.as_uri(), FilterName=FILTER, **options))
        yield document
    finally:
        document.close(True)


@contextlib.contextmanager
def _filter_call() -> Iterator[None]:
    """A filter refuses with an IOException. Any other, as after a crash, ends the adapter."""
    try:
        yield
    except IOException as error:
        raise Refused(f"{type(error).__name__}: {error.Message}") from error
