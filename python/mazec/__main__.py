"""The `mazec` command."""

import signal
import sys

from ._mazec import run_command


def main() -> int:
    # Python would hold Ctrl-C back until the command had ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(["mazec", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
