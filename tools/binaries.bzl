"""Gathers the tools for the lit tests."""

def _binaries_impl(ctx):
    executables = [target[DefaultInfo].files_to_run.executable for target in ctx.attr.among]

    # Bazel offers a library's archive as its executable too.
    return [DefaultInfo(files = depset([f for f in executables if f and f.extension in ("", "exe")]))]

binaries = rule(
    implementation = _binaries_impl,
    doc = "The programs among some targets.",
    attrs = {"among": attr.label_list()},
)
