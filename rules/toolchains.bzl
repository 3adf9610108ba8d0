"""The last step of a WORKSPACE that uses Strata."""

load("@io_bazel_rules_go//go:deps.bzl", "go_local_sdk", "go_rules_dependencies")
load("@toolchain//:paths.bzl", "GOROOT")
load(":platforms.bzl", "PLATFORMS")

# buildifier: disable=unnamed-macro
def strata_toolchains():
    """Registers the pinned Go."""
    go_rules_dependencies()

    # Registering every Go port would name CPUs that the bundled @platforms lacks.
    go_local_sdk(name = "go_sdk", path = GOROOT, register_toolchains = False)
    native.register_toolchains(*["@go_sdk_toolchains//:go_" + platform for platform in PLATFORMS])
