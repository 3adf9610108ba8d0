"""The first step of a WORKSPACE that uses Strata. docs/bazel.md has all three."""

load("//third_party:compat.bzl", "compat_repositories")
load("//third_party/go:modules.bzl", "go_mod")
load("//third_party/toolchain:toolchain.bzl", "toolchain_repository")

def strata_repositories(embedded_dir):
    """Declares the pinned toolchain, and @go_mod, which lists the Go modules.

    Args:
      embedded_dir: `__embedded_dir__`, which only a WORKSPACE can see.
    """
    toolchain_repository(name = "toolchain")

    # Bazel ships a copy of this repository, which saves downloading it.
    native.local_repository(name = "platforms", path = embedded_dir + "/platforms")
    compat_repositories()
    go_mod(name = "go_mod")
