"""Builds the archives of a release."""

load(":platforms.bzl", "PLATFORMS")

VERSION = "0.1.0"

def _for_platforms_impl(_settings, _attr):
    return {
        platform: {
            "//command_line_option:compilation_mode": "opt",
            "//command_line_option:platforms": "@io_bazel_rules_go//go/toolchain:" + platform,
            "//command_line_option:strip": "always",
            "@io_bazel_rules_go//go/config:gc_linkopts": ["-X", "github.com/strata-compiler/strata/tools/driver/cli.release=v" + VERSION],
        }
        for platform in PLATFORMS
    }

_for_platforms = transition(
    implementation = _for_platforms_impl,
    inputs = [],
    outputs = _for_platforms_impl(None, None)[PLATFORMS[0]].keys(),
)

def _release_impl(ctx):
    archives = []
    for platform, tools in sorted(ctx.split_attr.tools.items()):
        is_windows = platform.startswith("windows")
        folder = "strata-%s-%s" % (VERSION, platform.replace("_", "-"))
        files = {file.basename: file for file in ctx.files.files}
        for tool, name in zip(tools, ctx.attr.names):
            files["bin/" + name + (".exe" if is_windows else "")] = tool[DefaultInfo].files_to_run.executable
        archive = ctx.actions.declare_file("%s/%s.%s" % (ctx.label.name, folder, "zip" if is_windows else "tar.gz"))
        _pack(ctx, archive, {folder + "/" + name: file for name, file in files.items()})
        archives.append(archive)
    sums = ctx.actions.declare_file(ctx.label.name + "/SHA256SUMS")
    _pack(ctx, sums, {archive.basename: archive for archive in archives})
    return [DefaultInfo(files = depset(archives + [sums]))]

def _pack(ctx, output, files):
    ctx.actions.run(
        executable = ctx.executable._pack,
        arguments = [output.path] + ["%s=%s" % (name, file.path) for name, file in sorted(files.items())],
        inputs = files.values(),
        outputs = [output],
        mnemonic = "Pack",
    )

release = rule(
    doc = "An archive for each platform, and their checksums.",
    implementation = _release_impl,
    attrs = {
        "files": attr.label_list(doc = "What each archive holds besides the tools.", allow_files = True),
        "names": attr.string_list(doc = "What each tool is called in the archive."),
        "tools": attr.label_list(cfg = _for_platforms),
        "_pack": attr.label(default = "//rules/pack", executable = True, cfg = "exec"),
    },
)
