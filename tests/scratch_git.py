"""Git, for tests that need a repository of their own."""

import subprocess


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.test"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


def start_repository(folder):
    """Commits all that the folder holds, on a new main."""
    git(folder, "init", "-b", "main")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Start")
