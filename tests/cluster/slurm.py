"""A real Slurm of two nodes on one machine, for tests.

It belongs in namespaces of its own. There it has no network but loopback, and no process of it can
outlive the test.
"""

import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

UNSHARE = ["unshare", "--net", "--uts", "--pid", "--fork", "--mount-proc", "--kill-child"]
PROGRAMS = ["ip", "hostname", "mungekey", "munged", "slurmctld", "slurmd", "sbatch"]
NODES = ["n1", "n2"]

SETTINGS = """\
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=16817
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthType=auth/munge
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/%n
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/%n.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
MessageTimeout=60
ReturnToService=2
NodeName=n[1-2] NodeHostname=localhost NodeAddr=127.0.0.1 Port=[16818-16819] CPUs=1 State=UNKNOWN
PartitionName=main Nodes=ALL Default=YES MaxTime=INFINITE State=UP
"""


class Unavailable(Exception):
    """This machine cannot run the cluster."""


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def wait_until(what: str, condition: Callable[[], object], seconds: float = 300) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting until {what}")
        time.sleep(0.1)


def require_namespaces() -> None:
    if os.geteuid() != 0:
        raise Unavailable("Slurm's daemons need root")
    if not shutil.which("unshare") or subprocess.call([*UNSHARE, "true"]) != 0:
        raise Unavailable("private namespaces are not allowed here")


@contextmanager
def daemon(log: Path, *command: str) -> Iterator[None]:
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as child:
        try:
            yield
        finally:
            child.terminate()
            try:
                child.wait(30)
            except subprocess.TimeoutExpired:
                child.kill()


def prepare(folder: Path) -> None:
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        raise Unavailable(f"these are not installed: {', '.join(missing)}")
    if [line.split()[1] for line in output_of("ip", "-o", "link", "show", "up").splitlines()]:
        raise RuntimeError("refusing to start Slurm outside a fresh network namespace")
    output_of("ip", "link", "set", "lo", "up")
    # With 127.0.0.1 alone, getaddrinfo() fails for every program of Slurm.
    output_of("ip", "address", "add", "127.0.0.2/8", "dev", "lo")
    output_of("hostname", "localhost")
    for name in ["state", *NODES]:
        (folder / name).mkdir()
    (folder / "slurm.conf").write_text(SETTINGS.format(folder=folder))
    os.environ["SLURM_CONF"] = str(folder / "slurm.conf")
    output_of("mungekey", "--create", f"--keyfile={folder}/munge.key")


def idle_nodes() -> list[str]:
    return subprocess.run(["sinfo", "--noheader", "--Node", "--states=idle", "--format=%N%t"],
                          capture_output=True, text=True, check=False).stdout.split()


@contextmanager
def cluster(folder: Path) -> Iterator[None]:
    """Runs the daemons, with their files and logs in `folder`."""
    with ExitStack() as daemons:
        try:
            prepare(folder)
            files = [f"--{kind}-file={folder}/munge.{kind}" for kind in ("key", "pid", "seed")]
            daemons.enter_context(daemon(
                folder / "munge.log", "munged", "--foreground", "--force", "--origin=127.0.0.1",
                f"--socket={folder}/munge.socket", *files))
            wait_until("munged listens", (folder / "munge.socket").exists, 60)
            daemons.enter_context(daemon(folder / "slurmctld.log", "slurmctld", "-D", "-c"))
            for node in NODES:
                daemons.enter_context(daemon(folder / f"{node}.log", "slurmd", "-D", "-N", node))
            wait_until("both nodes are idle",
                       lambda: idle_nodes() == [f"{node}idle" for node in NODES], 120)
        except (TimeoutError, subprocess.CalledProcessError) as error:
            logs = "".join(log.read_text()[-1000:] for log in folder.glob("*.log"))
            raise Unavailable(f"Slurm does not start: {error}\n{logs}") from error
        yield
