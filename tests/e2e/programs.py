"""How the models run the programs."""
import subprocess
import time


def bingo(*words, ok=True, typed=""):
    done = subprocess.run(["bingo", *map(str, words)], input=typed, text=True, capture_output=True)
    assert (done.returncode == 0) == ok, (words, done.returncode, done.stdout, done.stderr)
    return done.stdout


class Daemon:
    def __init__(self):
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            "exec bingod --socket $BINGO_SOCKET --state-dir state 2>>log", shell=True)
        while subprocess.run(["bingo", "status"], capture_output=True).returncode:
            time.sleep(0.01)

    def kill(self):
        self.process.kill()
        self.process.wait()
