"""The script that a test rule gives Bazel to run."""

load("@bazel_skylib//lib:shell.bzl", "shell")

def launcher(ctx, command):
    """Writes a script that runs a command, followed by the script's own arguments.

    Args:
      ctx: The rule's context.
      command: The words of the command, each of which stays one word.

    Returns:
      The script.
    """
    script = ctx.actions.declare_file(ctx.label.name + ".sh")
    ctx.actions.write(script, '#!/bin/sh\nexec %s "$@"\n' % " ".join([shell.quote(word) for word in command]), is_executable = True)
    return script
