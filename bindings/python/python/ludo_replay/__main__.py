"""The `ludo-replay` command."""

import os
import signal
import sys
from typing import NoReturn

from . import _native

_STANDARD_STREAMS = 3


def main() -> NoReturn:
    """Runs the command in a process that is set up as a Rust program's would be."""
    # Python's handler only raises an exception, which would wait for the command to end.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A file must never get the number of a standard stream that is closed.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) < _STANDARD_STREAMS:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    sys.exit(_native.run_command(["ludo-replay", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
