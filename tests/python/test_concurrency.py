"""Threads, signals and processes."""

import multiprocessing
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

import pytest

import whodunit

# Another thread interrupts the main one once that is inside the engine, which it can do only if the GIL is free.
INTERRUPTED = """
import itertools, os, signal, sys, threading, time, whodunit

def interrupt():
    main = threading.main_thread().ident
    while sys._current_frames()[main].f_code.co_name not in ("arena", "_chunks", "<lambda>"):
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
deck = {{"categories": [{{"name": f"k{{k}}", "cards": [f"c{{k}}x{{n}}" for n in range(16)]}} for k in range(8)]}}
line = {{"game": {{"deck": deck, "players": [f"p{{n}}" for n in range(15)]}}}}
threading.Thread(target=interrupt, daemon=True).start()
try:
    {}
except KeyboardInterrupt:
    print("interrupted")
    # The work has stopped when a while passes in which the process uses no time.
    while True:
        used = time.process_time()
        time.sleep(0.2)
        if time.process_time() - used < 0.001:
            break
"""


@pytest.mark.skipif(not hasattr(signal, "pthread_kill"), reason="it sends a POSIX signal")
@pytest.mark.parametrize(
    "endless",
    [
        "whodunit.arena(['logic'] * 3, 10**15)",
        "list(whodunit.check(itertools.repeat(line), engine='sat', budget=10**15))",
        "next(whodunit.questions(min_steps=900, budget=10**15))",
    ],
)
def test_endless_work_can_be_interrupted(endless):
    done = subprocess.run([sys.executable, "-c", INTERRUPTED.format(endless)], capture_output=True, timeout=120)
    assert done.stdout == b"interrupted\n", done.stderr


def work(game):
    return whodunit.arena(["logic", "paper"], 4), list(whodunit.check([{"game": game}])), whodunit.sheet(game)


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="there is no fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_gives_the_same_answers_and_problems(friday):
    expected = work(friday.read_text())
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        assert pool.submit(work, friday.read_text()).result(timeout=120) == expected
        assert pool.submit(whodunit.deduce, "Players: Ana, Ana").exception(timeout=120).code == "invalid_name"
