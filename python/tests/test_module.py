import _thread
import re
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import mazec

PROJECT = Path(__file__).parents[2]
ENDLESS = """rules { counter a = 0; counter b = 0; set a = a + 1 when move is left
set b = (b * 7 + a + 1) % 1000003; finish when a * a = 2 }
grid { S..G }"""


def test_the_manual_runs_and_passes_the_linter_and_the_type_checker(tmp_path):
    page = (PROJECT / "docs/python.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len(blocks) >= 5
    (tmp_path / "page.py").write_text("\n".join(blocks))
    for tool in ([], ["-m", "ruff", "check", "--select", "F,B,E9"], ["-m", "mypy", "--strict"]):
        subprocess.run([sys.executable, *tool, "page.py"], cwd=tmp_path, check=True)
    assert (tmp_path / "maze.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("path", sorted(PROJECT.glob("examples/cookbook/*.maze")), ids=lambda it: it.stem)
def test_a_walker_can_follow_the_answer(path):
    [maze] = mazec.compile(path)
    walker = maze.walker()
    for move in maze.route_moves:
        walker.step(move)
    assert walker.has_arrived
    assert walker.cost == maze.cost


@pytest.mark.parametrize("kind", [bool, np.uint8, np.int64, float, str])
def test_an_array_of_any_type_is_a_source_and_gives_its_walls_back(kind):
    walls = np.array([[0, 0, 1], [1, 0, 1], [1, 0, 0]])
    for source in (walls.astype(kind), list(walls.astype(kind)), walls.astype(kind).tolist()):
        [maze] = mazec.compile(source)
        assert maze.moves == "RDDR"
        assert (np.array(maze.walls) == walls).all()


@pytest.mark.parametrize("source", [None, 5, [0, 1], np.zeros((2, 2, 2)), [[0.5, 0]]])
def test_what_is_no_source_is_refused(source):
    with pytest.raises(TypeError):
        mazec.compile(source)


def test_a_fault_is_located_and_a_blocked_move_changes_nothing():
    with pytest.raises(mazec.Error, match="1:3") as caught:
        mazec.compile("S.?\n..G")
    assert (caught.value.code, caught.value.line, caught.value.column) == ("unknown-symbol", 1, 3)
    walker = mazec.compile("S.G")[0].walker()
    for move in ("L", "north"):
        with pytest.raises(mazec.Blocked):
            walker.step(move)
    assert walker.position == (0, 0)


def test_a_count_of_routes_is_exact_and_a_missing_route_is_none():
    [open_field] = mazec.compile(np.zeros((41, 41)))
    assert open_field.measure("best_routes") == 107507208733336176461620
    [shut] = mazec.compile("S#G", allow_unsolvable=True)
    assert (shut.steps, shut.route, shut.measure("turns")) == (None, None, None)


def test_a_notebook_gets_one_picture():
    small, large = mazec.generate(9, seed=1), mazec.generate(201, seed=1)
    assert (small._repr_svg_()[:4], small._repr_png_()) == ("<svg", None)
    assert (large._repr_svg_(), large._repr_png_()[1:4]) == (None, b"PNG")


def test_mazes_and_walkers_can_go_between_threads():
    with ThreadPoolExecutor() as pool:
        walkers = list(pool.map(lambda seed: mazec.generate(9, seed=seed).walker(), range(4)))
    assert all(walker.possible_moves() for walker in walkers)


def test_another_thread_runs_during_a_search_and_its_interrupt_stops_it():
    # A job that a shell has put in the background begins with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt) as caught:
        mazec.compile(ENDLESS)
    assert caught.value.__context__ is None
    assert mazec.compile("S.G")[0].steps == 2


def test_the_command_is_installed_beside_python():
    command = [Path(sys.executable).with_name("mazec"), "run", "-", "--print", "moves"]
    assert subprocess.run(command, input="S.G", capture_output=True, text=True, check=True).stdout == "RR\n"
    assert subprocess.run(command, input="S#G", capture_output=True, text=True, check=False).returncode == 1


def test_a_copy_of_a_walker_goes_its_own_way():
    walker = mazec.compile("S..G")[0].walker()
    walker.step("R")
    other = walker.copy()
    other.step("R")
    assert (walker.position, other.position, other.cost) == ((0, 1), (0, 2), 2)


def test_arguments_that_say_nothing_are_passed_over_and_idle_ones_are_refused():
    [maze] = mazec.compile("S.G")
    assert maze.picture(theme=None, hide=[]) == maze.picture()
    with pytest.raises(ValueError, match="scatter"):
        mazec.generate(7, walls=50)
    with pytest.raises(mazec.Error) as caught:
        mazec.compile("S.G", start=(5, 5))
    assert caught.value.line is None


def test_a_path_names_a_sokoban_collection(tmp_path):
    (tmp_path / "two.SOK").write_text("#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n")
    assert [maze.steps for maze in mazec.compile(tmp_path / "two.SOK")] == [1, 2]
