"""Install what the course needs, once, and open the notebook in JupyterLab."""

import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 10):
    sys.exit("This course needs Python 3.10 or later: install it from python.org.")

here = Path(__file__).resolve().parent
environment = Path.home() / "classification-course-env"
programs = environment / ("Scripts" if os.name == "nt" else "bin")
python = str(programs / "python")
wanted, installed = here / "requirements.txt", environment / "installed.txt"

if not installed.exists() or installed.read_bytes() != wanted.read_bytes():
    print("Installing the course's packages. This takes a few minutes, once.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", str(environment)]):
        sys.exit("Python could not make an environment: on Ubuntu or Debian, install python3-venv.")
    if subprocess.call([python, "-m", "pip", "install", "-q", "-r", str(wanted)]):
        sys.exit("The installation failed: check your connection and run this again.")
    installed.write_bytes(wanted.read_bytes())

if "--no-lab" in sys.argv:
    print(f"Ready. Pick this Python as the notebook's kernel: {python}")
else:
    notebook = [path.name for path in here.glob("hw3_trees.ipynb")]
    os.environ["PATH"] = str(programs) + os.pathsep + os.environ.get("PATH", "")
    try:
        sys.exit(subprocess.call([python, "-m", "jupyterlab", *notebook, *sys.argv[1:]], cwd=here))
    except KeyboardInterrupt:
        pass
