"""Run a notebook's code in a sandboxed process.

The grader's side is pool.py and worker.py. The other side is warm.py, which forks a process that
enters sandbox.py and then runs serve.py.
"""
