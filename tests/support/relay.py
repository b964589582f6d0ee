"""The real relay, in a process of its own on loopback."""

import json
import subprocess
import sys

from bullscows_qt.features.friends.network.limits import Patience

CLI = [sys.executable, "-c", "import sys, bullscows_qt.cli as c; sys.exit(c.main())"]
QUICK = Patience(greeting=2, asks=(1, 2, 4, 8), answer=4, reunion=1, retry=0.1)


class Relay:
    def __init__(self):
        self.port = 0
        self.start()

    def start(self):
        command = [*CLI, "relay", "--json", "--interface", "127.0.0.1", "--port", str(self.port)]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE)
        self.address = json.loads(self._process.stdout.readline())["relay"]
        self.port = int(self.address.rpartition(":")[2].partition("/")[0])

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
