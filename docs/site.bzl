"""Builds the manual with MkDocs."""

def _site_impl(ctx):
    site = ctx.actions.declare_directory(ctx.label.name)
    tools = ctx.files._tools + ctx.files._toolchain
    folders = depset(["$PWD/" + tool.dirname for tool in tools]).to_list()
    ctx.actions.run_shell(
        # MkDocs refuses a configuration that lies among the pages, so it gets a copy of those.
        command = " && ".join([
            'export PATH="%s:$PATH" STRATA_DOCS="$(mktemp -d)" NO_MKDOCS_2_WARNING=1' % ":".join(folders),
            "trap 'rm -r \"$STRATA_DOCS\"' EXIT",
            'cp -L "$3"/*.md "$STRATA_DOCS"',
            'mkdocs build --strict --config-file "$1" --site-dir "$PWD/$2"',
        ]),
        arguments = [ctx.file.config.path, site.path, ctx.file.config.dirname],
        inputs = ctx.files.srcs + [ctx.file.config],
        tools = tools,
        outputs = [site],
        env = {"PATH": "/usr/bin:/bin", "PYTHONDONTWRITEBYTECODE": "1", "SOURCE_DATE_EPOCH": "0"},
        mnemonic = "MkDocs",
    )
    return [DefaultInfo(files = depset([site]))]

site = rule(
    implementation = _site_impl,
    attrs = {
        "config": attr.label(allow_single_file = True, mandatory = True),
        "srcs": attr.label_list(allow_files = True),
        "_toolchain": attr.label(default = "@toolchain//:tools"),
        # In the target configuration, so that the tests and the manual share one build of the tools.
        "_tools": attr.label(default = "//tools"),
    },
)
