"""How the models run the programs."""
import signal
import subprocess
import time

DEADLINE = 90  # seconds from one command to the next


def give_up(*_):
    raise TimeoutError(f"a step took more than {DEADLINE} s")


def bingo(*words, ok=True, typed=""):
    signal.alarm(DEADLINE)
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


signal.signal(signal.SIGALRM, give_up)
signal.alarm(DEADLINE)
