"""The Windows program as its users run it, under Wine. `.ci/wine` builds what this needs."""

import csv
import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

KIT = Path(os.environ["KIT"])
WINDOWS = ["wine", str(KIT / "tictactoe.exe")]
LINUX = [str(KIT / "tictactoe")]
PATIENCE = 120


def as_on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def is_running(marker: str) -> bool:
    """Whether any process has this word in its command."""
    return subprocess.run(["pgrep", "-f", marker], capture_output=True, check=False).returncode == 0


class Trials(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.env = os.environ | {"TICTACTOE_HOME": ".", "WINEPATH": as_on_windows(KIT / "python")}

    def start(self, *args: str, game: list[str] = WINDOWS) -> subprocess.Popen[str]:
        pipe = subprocess.PIPE
        process = subprocess.Popen(
            [*game, *args],
            cwd=self.home,
            env=self.env,
            stdin=pipe,
            stdout=pipe,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def finish(self, process: subprocess.Popen[str], typed: str = "", status: int = 0) -> str:
        output = process.communicate(typed, timeout=PATIENCE)[0]
        self.assertEqual(process.returncode, status, output)
        return output

    def play(self, *args: str, typed: str = "", status: int = 0) -> str:
        return self.finish(self.start(*args), typed, status)

    def write(self, name: str, text: str) -> None:
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_text(text, newline="\r\n")

    def read(self, name: str) -> str:
        return (self.home / name).read_text() if (self.home / name).exists() else ""

    def put(self, program: str, name: str) -> None:
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(KIT / program, self.home / name)

    def wait_until(self, is_so: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not is_so():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.1)

    def test_a_game_is_saved_resumed_and_recorded(self) -> None:
        self.play("-x", "human:Michał", typed="1\r\n4\r\nquit\r\n")
        output = self.play("--resume", typed="2\r\n5\r\nupper right\r\n")
        self.assertIn("X wins", output.splitlines()[-1])
        self.assertNotIn("\x1b", output)
        self.assertIn('[White "Michał"]', self.read("games.pgn"))

    def test_files_are_kept_in_appdata(self) -> None:
        del self.env["TICTACTOE_HOME"]
        output = self.play("train", "menace", "--games", "1")
        self.assertIn("\\AppData\\Roaming\\tictactoe\\menace.json", output)

    def test_a_record_has_the_local_date(self) -> None:
        # At any hour, the date in one of these is not that of Greenwich.
        for zone in ["Pacific/Auckland", "Pacific/Honolulu", "Asia/Tokyo", "America/Anchorage"]:
            self.env["TZ"] = zone
            self.play("-x", "easy", "-o", "easy")
            dates = re.findall(r'\[Date "(.*)"', self.read("games.pgn"))
            self.assertEqual(dates[-1], datetime.now(ZoneInfo(zone)).strftime("%Y.%m.%d"))

    def test_help_has_no_ctrl_z(self) -> None:
        keys = self.play("man")
        self.assertIn("Ctrl\\-L", keys)
        self.assertNotIn("Ctrl\\-Z", keys)

    def test_a_tournament_of_submissions(self) -> None:
        self.put("store-stub.exe", "stubs/python3.exe")
        self.env["WINEPATH"] = as_on_windows(self.home / "stubs") + ";" + self.env["WINEPATH"]
        self.assertIn("check-bot class\\ada", self.play("new-bot", "class\\ada"))
        self.play("new-bot", "class\\हिन्दी")
        (self.home / "class/हिन्दी/bot.toml").unlink()
        self.put("bot.exe", "class/cy/bot.exe")
        self.write("class/cy/bot.toml", 'run = "./bot"')
        output = self.play(
            *["tournament", "--submissions", "class", "--trust", "Con=easy", "--games", "2"],
            *["--pgn", "all.pgn", "--csv", "marks.csv", "--log", "reports"],
        )
        self.assertIn("so python was used", output)
        self.assertEqual(self.read("all.pgn").count("[Event "), 12)
        marks = csv.DictReader(self.read("marks.csv").splitlines())
        self.assertEqual([row["forfeits"] for row in marks], ["0"] * 4)
        reports = {report.parent.name for report in self.home.glob("reports/*/report.txt")}
        self.assertEqual(reports, {"ada", "cy", "हिन्दी", "Con_"})

    def test_python_prints_any_letter(self) -> None:
        self.play("new-bot", "ada")
        self.write("ada/bot.py", "raise Exception('Zoë → 李明')")
        self.assertIn("Exception: Zoë → 李明", self.play("check-bot", "ada", status=1))

    def test_a_bat_file_is_told_to_turn_its_echo_off(self) -> None:
        self.put("bot.exe", "ada/bot.exe")
        self.write("ada/bot.toml", 'run = "./run"')
        self.write("ada/run.bat", "bot")
        self.assertIn("@echo off", self.play("check-bot", "ada", status=1))
        self.write("ada/run.bat", "@echo off\nbot")
        self.play("check-bot", "ada")

    def test_it_says_when_there_is_no_python(self) -> None:
        self.put("store-stub.exe", "stubs/python.exe")
        self.env["WINEPATH"] = as_on_windows(self.home / "stubs")
        self.play("new-bot", "ada")
        self.assertIn("Python is not installed", self.play("check-bot", "ada", status=1))
        self.assertIn("not installed", self.play("check-bot", "cmd:python ada\\bot.py", status=1))

    def test_a_program_is_named_in_any_of_the_ways_of_windows(self) -> None:
        self.put("bot.exe", "bot.exe")
        self.put("bot.exe", "Ada O'Brien/my bot.exe")
        self.play("new-bot", "sub")
        whole = as_on_windows(self.home / "bot.exe")
        self.play(
            *["check-bot", ".\\bot.exe", "bot.exe", whole, whole.replace("\\", "/")],
            *["cmd:bot", "Ada O'Brien\\my bot.exe", "cmd:python sub\\bot.py", "sub\\bot.py"],
        )

    def test_a_rosters_program_is_the_one_in_its_folder(self) -> None:
        # There is a sound bot.exe beside the game, too.
        self.write("roster.toml", '[Ada]\nplayer = "cmd:bot.exe"\nfolder = "sub"')
        self.write("sub/notes.txt", "")
        self.assertIn(
            "doesn't exist", self.play("check-bot", "--roster", "roster.toml", "--trust", status=1)
        )
        self.put("bot.exe", "sub/bot.exe")
        self.play("check-bot", "--roster", "roster.toml", "--trust")
        self.write("roster.toml", '[Ada]\nfolder = "submissions\\ada"')
        self.assertIn("single quotes", self.play("check-bot", "--roster", "roster.toml", status=2))

    def test_the_children_of_a_bot_end_with_it(self) -> None:
        marker = self.home.name + "-child"
        self.write("child.py", "import time\nopen('started', 'w')\ntime.sleep(600)")
        self.write("bot.bat", f"@start /b python child.py {marker}\n@python child.py {marker}")
        self.play("tournament", "bot.bat", "easy", "--start-time", "3s")
        self.assertTrue((self.home / "started").exists())
        self.assertFalse(is_running(marker))

        (self.home / "started").unlink()
        referee = self.start("tournament", "bot.bat", "easy", "--start-time", "60s")
        self.wait_until((self.home / "started").exists)
        referee.kill()
        self.wait_until(lambda: not is_running(marker))

    def test_ctrl_c_keeps_what_was_learned(self) -> None:
        training = self.start("train", "menace", "--games", "1000000000", "--csv", "rows.csv")
        self.wait_until(lambda: self.read("rows.csv") != "")
        training.send_signal(signal.SIGINT)
        self.assertIn("the same command goes on", self.finish(training, status=130))
        learned = sum(json.loads(self.read("menace.json"))["games"].values())
        self.assertEqual(learned, len(self.read("rows.csv").splitlines()) - 1)

    def test_a_tournament_goes_on_after_ctrl_c(self) -> None:
        self.put("bot.exe", "bot.exe")
        args = ["tournament", "bot.exe", "easy", "--games", "40", "--pgn", "all.pgn"]
        referee = self.start(*args)
        self.wait_until(lambda: self.read("all.pgn") != "")
        referee.send_signal(signal.SIGINT)
        self.assertIn("add --resume", self.finish(referee, status=130))
        self.play(*args, "--resume")
        self.assertEqual(self.read("all.pgn").count('[Termination "normal"]'), 40)

    def test_windows_and_linux_play_each_other(self) -> None:
        for hosts, joins in [(WINDOWS, LINUX), (LINUX, WINDOWS)]:
            host = self.start("host", "--address", "127.0.0.1:0", game=hosts)
            assert host.stdout and host.stdin
            invitation = next(line for line in host.stdout if "tictactoe join" in line)
            guest = self.start("join", invitation.split()[-1], game=joins)
            host.stdin.write("1\n2\n3\n")
            host.stdin.flush()
            self.assertIn("X wins", self.finish(guest, "4\n5\n"))
            self.assertIn("X wins", self.finish(host))

    def test_a_seed_gives_the_same_games_as_on_linux(self) -> None:
        for variant in ["classic", "7x6k4", "gomoku", "ultimate"]:
            args = ["-x", "hard", "-o", "medium", "--variant", variant, "--seed", "1", "--no-save"]
            self.assertEqual(self.play(*args), self.finish(self.start(*args, game=LINUX)))


if __name__ == "__main__":
    unittest.main(verbosity=2)
