"""Rules that compile Triton kernels, check their numbers, and run lit tests."""

load("//third_party/lit:lit_test.bzl", _lit_test = "lit_test")
load(":launcher.bzl", "launcher")

lit_test = _lit_test

def _strata_kernel_impl(ctx):
    ktir = ctx.actions.declare_file(ctx.label.name + ".ktir")
    grid = ",".join([str(n) for n in ctx.attr.grid])
    args = ctx.actions.args()
    args.add(ctx.file.src)
    args.add("--spyre-ttir-to-ktir=grid=%s data-layout=%s" % (grid, ctx.attr.data_layout))
    args.add_all(ctx.attr.flags)
    args.add("-o", ktir)
    ctx.actions.run(
        executable = ctx.executable._opt,
        arguments = [args],
        inputs = [ctx.file.src],
        outputs = [ktir],
        mnemonic = "StrataCompile",
        progress_message = "Compiling %{input} to KTIR",
    )
    return [DefaultInfo(files = depset([ktir]))]

strata_kernel = rule(
    doc = "Compiles a TTIR file to NAME.ktir.",
    implementation = _strata_kernel_impl,
    attrs = {
        "data_layout": attr.string(default = "device", values = ["device", "host"]),
        "flags": attr.string_list(doc = "More flags for opt, such as passes to run afterwards."),
        "grid": attr.int_list(doc = "Programs along each axis of the launch.", mandatory = True, allow_empty = False),
        "src": attr.label(allow_single_file = [".mlir", ".ttir"], mandatory = True),
        "_opt": attr.label(default = "//tools/opt", executable = True, cfg = "exec"),
    },
)

def _strata_kernel_test_impl(ctx):
    def expand(text):
        return ctx.expand_location(text, ctx.attr.data)

    command = [ctx.executable._run.short_path, ctx.file.kernel.short_path]
    command += ["--arg=" + expand(value) for value in ctx.attr.inputs]
    command += ["--expect=%s=%s" % (name, expand(array)) for name, array in ctx.attr.expect.items()]
    command += [expand(flag) for flag in ctx.attr.flags]
    return [DefaultInfo(
        executable = launcher(ctx, command),
        runfiles = ctx.runfiles([ctx.executable._run, ctx.file.kernel] + ctx.files.data),
    )]

strata_kernel_test = rule(
    doc = "Runs a kernel, and compares arrays with what they must hold.",
    implementation = _strata_kernel_test_impl,
    test = True,
    attrs = {
        "data": attr.label_list(doc = "Files that the other attributes name as $(rootpath FILE).", allow_files = True),
        "expect": attr.string_dict(doc = "For each array to check, as run names it, its value.", mandatory = True, allow_empty = False),
        "flags": attr.string_list(doc = "More flags for run, such as --rtol."),
        "inputs": attr.string_list(doc = "A value for each parameter, as run's --arg takes it."),
        "kernel": attr.label(doc = "A strata_kernel, or a file.", allow_single_file = True, mandatory = True),
        "_run": attr.label(default = "//tools/run", executable = True, cfg = "exec"),
    },
)
