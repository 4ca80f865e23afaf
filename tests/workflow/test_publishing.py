import os
import time
from concurrent.futures import ThreadPoolExecutor

from phrasense.run import layout
from phrasense.run.publishing import publish, published


def test_two_targets_that_finish_together_are_both_published(tmp_path, monkeypatch):
    for table in layout.FINISHED.values():
        (tmp_path / table).parent.mkdir(parents=True)
        (tmp_path / table).touch()
    link = os.link
    monkeypatch.setattr(os, "link", lambda *paths: (time.sleep(0.1), link(*paths)))
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda t: publish(tmp_path, [t], [layout.FINISHED[t]]), layout.FINISHED))
    for task in layout.FINISHED:
        assert published(tmp_path, task).parent == tmp_path / layout.PUBLISHED
