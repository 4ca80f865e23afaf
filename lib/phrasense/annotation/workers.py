"""Parse in other processes, while the main one judges what has been parsed."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from typing import Any, TypeVar

from loky import ProcessPoolExecutor

from phrasense.corpus.parsers.loading import keep_torch_from_spacy
from phrasense.run.config.parser import Parser

Item = TypeVar("Item")
Result = TypeVar("Result")
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")


def mapped(
    function: Callable[[Any], Result],
    items: Iterable[Item],
    argument: Callable[[Item], Any],
    workers: int,
) -> Iterator[tuple[Item, Result]]:
    """Each item with its result, in order. Only a few are read ahead, so memory stays flat.

    Loky's workers are new interpreters which, unlike Python's own, don't run the user's script.
    """
    pool = ProcessPoolExecutor(workers, initializer=_start, env=_ONE_THREAD)
    waiting: deque[tuple[Item, Future[Result]]] = deque()
    try:
        for item in items:
            waiting.append((item, pool.submit(function, argument(item))))
            if len(waiting) > workers + 1:
                item, future = waiting.popleft()
                yield item, future.result()
        yield from ((item, future.result()) for item, future in waiting)
    finally:
        pool.shutdown(kill_workers=True)


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the main process's to handle.
    keep_torch_from_spacy(Parser())
