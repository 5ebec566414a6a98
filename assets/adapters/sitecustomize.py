"""Lets `multiprocessing` work in the sandbox. Python runs this file as it starts.

Its semaphores are files in /dev/shm, which all of a computer's programs share. Here each is a
named pipe in the bot's own folder, which holds one byte for each unit of its value.
"""

from __future__ import annotations

import _multiprocessing
import _thread
import io
import os
import sys
import time

RECURSIVE_MUTEX = 0
STATVFS = os.statvfs
# Before Linux 6.12 a pool can't signal its workers. It leaves each a note, and they look this often.
HAS_SIGNALS = "TICTACTOE_NO_SIGNALS" not in os.environ
LONGEST_WAIT = 60.0 if HAS_SIGNALS else 0.005


def path_of(name: str) -> str:
    return os.path.join(os.environ["TMPDIR"], "." + name.strip("/"))


class SemLock:
    SEM_VALUE_MAX = 32767
    name: str | None

    def __init__(self, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> None:
        os.mkfifo(path_of(name))
        self._open(kind, maxvalue, name)
        os.write(self.handle, bytes(value))
        if unlink:
            os.unlink(path_of(name))
            self.name = None

    def _open(self, kind: int, maxvalue: int, name: str) -> None:
        self._pipe = io.FileIO(os.open(path_of(name), os.O_RDWR | os.O_NONBLOCK), "r+")
        self.handle = self._pipe.fileno()
        self.kind = kind
        self.maxvalue = maxvalue
        self.name = name
        self._held = 0
        self._holder = 0

    @classmethod
    def _rebuild(cls, handle: int, kind: int, maxvalue: int, name: str) -> SemLock:
        lock = cls.__new__(cls)
        lock._open(kind, maxvalue, name)
        return lock

    def acquire(self, block: bool = True, timeout: float | None = None) -> bool:
        import select

        end = None if timeout is None else time.monotonic() + timeout
        is_again = self.kind == RECURSIVE_MUTEX and self._is_mine()
        while not is_again and not self._pipe.read(1):
            left = LONGEST_WAIT if end is None else end - time.monotonic()
            if not block or left <= 0:
                return False
            if os.path.exists(path_of(f"end-{os.getpid()}")):
                os._exit(1)
            select.select([self.handle], [], [], min(left, LONGEST_WAIT))
        self._held += 1
        self._holder = _thread.get_ident()
        return True

    def release(self) -> None:
        self._held -= 1
        if self.kind != RECURSIVE_MUTEX or self._held == 0:
            self._pipe.write(bytes(1))

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *_: object) -> None:
        self.release()

    def _count(self) -> int:
        return self._held

    def _is_mine(self) -> bool:
        return self._held > 0 and self._holder == _thread.get_ident()

    def _get_value(self) -> int:
        import fcntl
        import termios

        return int.from_bytes(fcntl.ioctl(self.handle, termios.FIONREAD, bytes(4)), sys.byteorder)

    def _is_zero(self) -> bool:
        return self._get_value() == 0

    def _after_fork(self) -> None:
        self._held = 0


def kill_by_note(process: int, signal: int) -> None:
    if signal:
        os.close(os.open(path_of(f"end-{process}"), os.O_CREAT))


def room_in(path: str) -> os.statvfs_result:
    """A shared value goes in /dev/shm if there is room, and else in the bot's own folder."""
    return os.statvfs_result([0] * 10) if path == "/dev/shm" else STATVFS(path)


if not HAS_SIGNALS:
    vars(os).update(kill=kill_by_note)
vars(os).update(statvfs=room_in)
vars(_multiprocessing).update(SemLock=SemLock, sem_unlink=lambda name: os.unlink(path_of(name)))
# A pool has a process for each core, and on a large computer that would be too many.
vars(os).update(cpu_count=lambda: 2, process_cpu_count=lambda: 2)
if sys.version_info >= (3, 14):
    # Its usual way to start a process needs a socket.
    import multiprocessing.context

    contexts = vars(multiprocessing.context)
    contexts["_default_context"]._default_context = contexts["_concrete_contexts"]["fork"]
